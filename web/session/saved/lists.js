// The boards of one input. They are written once; the reader's place and edits are a small record beside them.

/** @import {Store} from "../../platform/storage.js" */
import { newId } from "../../platform/storage.js";

/**
 * @typedef {{codes: string[], time: number, name?: string, author?: string}} List  With a name and an author, it is a pack.
 * @typedef {{at: number, edits: Record<number, string | undefined>}} Bookmark  `edits` names the drawing that a board became.
 */

export const LIST = "list:";
export const BOOKMARK = "bookmark:";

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

  /** @param {List} list */
  function twinsOf({ codes, author }) {
    const ids = store.keys(LIST).map((key) => key.slice(LIST.length));
    return ids.filter((id) => get(id)?.codes.join() === codes.join() && get(id)?.author === author);
  }

  return {
    get,
    bookmark,
    /** @param {string} id */
    text: (id) => store.text(LIST + id),

    add,
    revise,

    /** The id of the list with these boards, which is saved if there is none. @param {List} list */
    keep(list) {
      const twin = twinsOf(list).find((id) => !list.name || [list.name, undefined].includes(get(id)?.name));
      if (twin) revise(twin, { ...list, ...get(twin) });
      return twin ?? add(list);
    },

    /** The same for a published pack, whose title and boards no other list may stand in for. @param {List} list */
    keepExactly: (list) =>
      twinsOf(list).find(
        (id) => get(id)?.name === list.name && !Object.values(bookmark(id).edits).some(Boolean),
      ) ?? add(list),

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
