import { inArea, indexOf, sameCell } from "../../model/board.js";
import { paint, setStart, turnStart } from "../../model/edits.js";

/**
 * One press, drag and release. Each call returns the board as the stroke would leave it.
 * @typedef {object} Stroke
 * @property {(cell: Cell, reach: Area) => Board} moveTo  Cells outside `reach` are out of sight, and left alone.
 * @property {() => Board} finish
 */

/** The cells on a straight line, both ends included.
 * @param {Cell} from @param {Cell} to @returns {Cell[]} */
function line([row, col], [toRow, toCol]) {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}

/** Draws or erases, whichever changes the first cell. It passes over the start.
 * @param {Board} before @param {Cell} first @returns {Stroke} */
export function paintStroke(before, first) {
  const value = 1 - before.cells[indexOf(before, first)];
  let board = before;
  let last = first;
  return {
    moveTo(cell, reach) {
      const crossed = line(last, cell).filter(
        (each) => inArea(reach, each) && !sameCell(each, before.start?.cell),
      );
      board = paint(board, crossed, value);
      last = cell;
      return board;
    },
    finish: () => board,
  };
}

/** Places or drags the start, or turns it.
 * @param {Board} before @param {Cell} first @returns {Stroke} */
export function startStroke(before, first) {
  const facing = before.start?.facing ?? null;
  let tapped = sameCell(before.start?.cell, first) ? before.start : null;
  let board = before;
  return {
    moveTo(cell, reach) {
      if (!sameCell(cell, first)) tapped = null;
      if (inArea(reach, cell)) board = setStart(before, { cell, facing });
      return board;
    },
    finish: () => (tapped ? turnStart(before, tapped) : board),
  };
}
