// The boards of one input. They are written once; the reader's place and edits are a small record beside them.

/** @import {Store} from "../../platform/storage.js" */
import { newId } from "../../platform/storage.js";

/**
 * @typedef {{codes: string[], time: number, name?: string, author?: string}} List  With a name and an author, it is a pack.
 * @typedef {{at: number, edits: Record<number, string | undefined>}} Bookmark  `edits` names the drawing that a board became.
 */

export const LIST = "list:";
export const BOOKMARK = "bookmark:";

/** @param {List | null} old @param {List} list */
function isTwin(old, list) {
  const agrees = (/** @type {"name" | "author"} */ field) =>
    !old?.[field] || !list[field] || old[field] === list[field];
  return old?.codes.join() === list.codes.join() && agrees("name") && agrees("author");
}

/** @param {Store} store */
export function createLists(store) {
  /** @param {string} id @returns {List | null} */
  function get(id) {
    const list = store.get(LIST + id);
    return Array.isArray(list?.codes) && list.codes.length > 0 ? list : null;
  }

  /** @param {string} id @returns {Bookmark} */
  function bookmark(id) {
    const { at, edits } = store.get(BOOKMARK + id) ?? {};
    return { at: Number.isInteger(at) ? at : 0, edits: { ...edits } };
  }

  /** @param {string} id @param {List} list */
  const revise = (id, list) => store.set(LIST + id, list);

  /** @param {List} list */
  function add(list) {
    const id = newId();
    revise(id, list);
    return id;
  }

  return {
    get,
    bookmark,
    /** @param {string} id */
    text: (id) => store.text(LIST + id),

    add,
    revise,

    /** The id of the list with these boards, which is saved if there is none. Another title makes another pack. @param {List} list */
    keep(list) {
      const twin = store
        .keys(LIST)
        .map((key) => key.slice(LIST.length))
        .find((id) => isTwin(get(id), list));
      if (twin) revise(twin, { ...list, ...get(twin) });
      return twin ?? add(list);
    },

    /** For one that another has replaced. @param {string} id */
    drop(id) {
      for (const prefix of [LIST, BOOKMARK]) store.remove(prefix + id);
    },

    /** @param {string} id @param {number} at @param {string} [drawing]  If the board there has been edited. */
    mark(id, at, drawing) {
      store.set(BOOKMARK + id, { at, edits: { ...bookmark(id).edits, [at]: drawing } });
    },
  };
}
