// Drawings last until they are deleted. Each is one record, which every tab shows and edits.

import { newId } from "../../platform/storage.js";

/** @typedef {{code: string, time: number, name?: string}} Drawing */

export const DRAWING = "drawing:";

/** @param {Store} store */
export function createDrawings(store) {
  /** @param {string | undefined} id @returns {Drawing | null} */
  function get(id) {
    const drawing = id && store.get(DRAWING + id);
    return typeof drawing?.code === "string" ? drawing : null;
  }

  /** @param {Drawing} drawing */
  function add(drawing) {
    const id = newId();
    store.set(DRAWING + id, drawing);
    return id;
  }

  /** @param {string} code @param {string} [name] */
  function idOf(code, name) {
    return store.under(DRAWING).find(([, each]) => each?.code === code && (!name || each.name === name))?.[0];
  }

  return {
    get,
    add,
    idOf,

    /** The id of the drawing that is this board, which is saved if there is none.
     * @param {string} code */
    keep: (code, time = Date.now()) => idOf(code) ?? add({ code, time }),

    /** A drawing has its id before its first stroke saves it.
     * @param {string} id @param {string} code */
    put: (id, code) => store.set(DRAWING + id, { ...get(id), code, time: Date.now() }),
  };
}
