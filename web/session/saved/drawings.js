// Drawings last until they are deleted. Each has a key of its own, so a tab writes only what it changed.

/** @import {Board} from "../../model/board.js" */
/** @import {Store} from "../../platform/storage.js" */
import { codeOf } from "../../model/link.js";
import { newId } from "../../platform/storage.js";

/** @typedef {{code: string, time: number, name?: string}} Drawing */

export const DRAWING = "drawing:";

/** @param {Store} store */
export function createDrawings(store) {
  /** @param {string} id @returns {Drawing | null} */
  function get(id) {
    const drawing = store.get(DRAWING + id);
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
    const ids = store.keys(DRAWING).map((key) => key.slice(DRAWING.length));
    return ids.find((id) => get(id)?.code === code && (!name || get(id)?.name === name));
  }

  return {
    get,
    add,
    idOf,

    /** The id of the drawing that is this board, which is saved if there is none. @param {string} code */
    keep: (code, time = Date.now()) => idOf(code) ?? add({ code, time }),

    /**
     * Changes a drawing only if it still is what the change began from. So neither another tab's work
     * nor a later state that Undo has left behind is ever written over.
     * @param {string | undefined} id @param {Board} from @param {Board} to
     */
    revise(id, from, to) {
      const drawing = id && get(id);
      if (!drawing || drawing.code !== codeOf(from)) return false;
      store.set(DRAWING + id, { ...drawing, code: codeOf(to), time: Date.now() });
      return true;
    },
  };
}
