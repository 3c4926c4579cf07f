/** @import {Puzzle} from "../model/board.js" */
/** @import {Mode} from "../model/storage.js" */
/** @import {Editor} from "./editor.js" */
import { batch, computed, signal } from "@preact/signals";
import { fromRows } from "../model/board.js";

/** @typedef {{puzzle: Puzzle, rows: string[]}} WireBoard */
/** @typedef {ReturnType<typeof createCollection>} Collection */

/** The boards of the last input, which show one at a time. @param {Editor} editor */
export function createCollection(editor) {
  const boards = signal(/** @type {WireBoard[]} */ ([]));
  /** Which board each draft began as, so that the count follows Undo. */
  const places = signal(/** @type {Record<string, number | undefined>} */ ({}));

  /** @param {number} at @param {Mode} mode */
  function show(at, mode = editor.mode.value) {
    const { puzzle, rows } = boards.value[at];
    batch(() => {
      editor.open(fromRows(puzzle, rows), mode);
      places.value = { ...places.value, [editor.draft.value.id]: at };
    });
  }

  return {
    boards,
    show,
    /** Undefined unless the board is one of several. */
    at: computed(() => (boards.value.length > 1 ? places.value[editor.draft.value.id] : undefined)),

    /** @param {WireBoard[]} read */
    open(read) {
      batch(() => {
        boards.value = read;
        places.value = {};
        show(0, "edit");
      });
    },
  };
}
