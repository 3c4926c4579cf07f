import { batch, computed, signal } from "@preact/signals";
import { cursorAt } from "../../board/Shapes.jsx";
import { indexOf, neighbour, onBoard, sameCell, wholeArea } from "../../model/board.js";
import { paint } from "../../model/edits.js";
import { ARROWS, isPress } from "../../platform/keys.js";
import { perSession } from "../../session/context.js";
import { paintStroke, startStroke } from "./stroke.js";

/** @typedef {"draw" | "start"} Tool */

/** The tool, the stroke in progress, and the keyboard's cursor. */
export const editingOf = perSession(({ board, editor, viewport, document }) => {
  /** A tool is chosen for one board and its edits. Another board is met with the brush. */
  const chosen = signal({ tool: /** @type {Tool} */ ("draw"), document: document.value });
  const tool = computed(() =>
    chosen.value.document === document.value && board.value.start ? chosen.value.tool : "draw",
  );
  /** The board as the stroke in progress would leave the one that it began on. */
  const preview = signal(/** @type {{of: Board, board: Board} | null} */ (null));
  const wanted = signal(/** @type {Cell} */ ([0, 0]));
  const isKeyboardOn = signal(false);
  /** The cursor, kept inside a board that may have shrunk.
   * @returns {Cell} */
  const spot = () => [
    Math.min(wanted.value[0], board.value.rows - 1),
    Math.min(wanted.value[1], board.value.cols - 1),
  ];

  /** @type {NonNullable<Input["beginStroke"]>} */
  function beginStroke(first, firstReach) {
    const before = board.value;
    const movesStart = tool.value === "start" || sameCell(before.start?.cell, first);
    const stroke = (movesStart ? startStroke : paintStroke)(editor.present(), first);
    const cancel = () => (preview.value = null);
    preview.value = { of: before, board: stroke.moveTo(first, firstReach) };
    return {
      cancel,
      moveTo: (cell, reach) => (preview.value = { of: before, board: stroke.moveTo(cell, reach) }),
      finish: () =>
        batch(() => {
          cancel();
          // Undo or a paste may have come in the middle of the stroke.
          if (board.value === before) editor.edit(stroke.finish);
        }),
    };
  }

  /** @param {Direction} direction @param {boolean} drawing whether the next cell becomes like this one */
  function moveCursor(direction, drawing) {
    const next = neighbour(spot(), direction);
    const value = board.value.cells[indexOf(board.value, spot())];
    if (!onBoard(board.value, next)) return;
    batch(() => {
      wanted.value = next;
      if (drawing && !sameCell(next, board.value.start?.cell))
        editor.edit((before) => paint(before, [next], value));
    });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const direction = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(direction || isPress(event))) return;
    event.preventDefault();
    const mayDraw = !viewport.hand.value;
    // After a click the cursor is hidden, and no key may change a cell unseen.
    if (!isKeyboardOn.value) isKeyboardOn.value = true;
    else if (direction) moveCursor(direction, mayDraw && event.shiftKey);
    else if (mayDraw && !event.repeat) beginStroke(spot(), wholeArea(board.value)).finish();
  }

  const cursor = computed(() => (isKeyboardOn.value ? spot() : null));

  return {
    tool,
    cursor,
    /** @type {Input} */
    input: { beginStroke, key, hold: (byKeyboard) => (isKeyboardOn.value = byKeyboard) },

    /** @param {Tool} next */
    choose(next) {
      viewport.setHand(false);
      chosen.value = { tool: next, document: document.value };
    },

    /** @returns {Scene} */
    scene() {
      const drawn = preview.value?.of === board.value ? preview.value.board : board.value;
      return { board: drawn, over: cursorAt(cursor.value), focus: cursor.value };
    },
  };
});
