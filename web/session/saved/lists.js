// The boards of one input. They are written once; the reader's place and edits are a small record beside them.

/** @import {Store} from "../../platform/storage.js" */
import { newId } from "../../platform/storage.js";

/**
 * @typedef {{codes: string[], time: number, name?: string}} List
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

  return {
    get,
    bookmark,
    /** @param {string} id */
    text: (id) => store.text(LIST + id),

    /** The id of the list with these boards, which is saved if there is none. @param {List} list */
    keep(list) {
      const ids = store.keys(LIST).map((key) => key.slice(LIST.length));
      const twin = ids.find((id) => get(id)?.codes.join() === list.codes.join());
      const id = twin ?? newId();
      if (!twin || (list.name && !get(id)?.name)) store.set(LIST + id, list);
      return id;
    },

    /** @param {string} id @param {number} at @param {string} [drawing]  If the board there has been edited. */
    mark(id, at, drawing) {
      store.set(BOOKMARK + id, { at, edits: { ...bookmark(id).edits, [at]: drawing } });
    },
  };
}
