/** @import {Cell, Direction} from "../model/board.js" */
/** @import {Editor} from "./editor.js" */
import { batch, computed, signal } from "@preact/signals";
import { indexOf, onBoard, wholeArea } from "../model/board.js";
import { paint } from "../model/edits.js";
import { neighbour } from "../model/rules.js";

/** Drawing by keyboard: a cursor that does to its cell what a click would. @param {Editor} editor */
export function createPen(editor) {
  const { board } = editor;
  const wanted = signal(/** @type {Cell} */ ([0, 0]));
  /** Whether the keyboard is on the board. */
  const held = signal(false);
  // The board may have shrunk since.
  const spot = computed(
    () =>
      /** @type {Cell} */ ([
        Math.min(wanted.value[0], board.value.rows - 1),
        Math.min(wanted.value[1], board.value.cols - 1),
      ]),
  );

  return {
    held,
    cell: computed(() => (held.value && editor.mode.value === "edit" ? spot.value : null)),

    /** @param {Direction} direction @param {boolean} drawing whether the next cell becomes like this one */
    move(direction, drawing) {
      const next = neighbour(spot.value, direction);
      const value = board.value.cells[indexOf(board.value, spot.value)];
      if (!onBoard(board.value, next)) return;
      batch(() => {
        wanted.value = next;
        if (drawing) editor.edit((before) => paint(before, [next], value));
      });
    },

    press() {
      batch(() => {
        editor.beginStroke(spot.value, wholeArea(board.value));
        editor.endStroke();
      });
    },
  };
}
