/** @import {Area, Board, Cell} from "../../model/board.js" */
import { inArea, indexOf, sameCell } from "../../model/board.js";
import { paint, setStart, tapStart } from "../../model/edits.js";

/**
 * One press, drag and release. Each call returns the board as the stroke would leave it.
 * @typedef {object} Stroke
 * @property {(cell: Cell, reach: Area) => Board} moveTo  Cells outside `reach` are out of sight, and left alone.
 * @property {() => Board} finish
 */

/** The cells on a straight line, both ends included. @param {Cell} from @param {Cell} to @returns {Cell[]} */
function line([row, col], [toRow, toCol]) {
  const steps = Math.max(Math.abs(toRow - row), Math.abs(toCol - col), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    Math.round(row + ((toRow - row) * step) / steps),
    Math.round(col + ((toCol - col) * step) / steps),
  ]);
}

/** Draws or erases, whichever changes the first cell. @param {Board} before @param {Cell} first @returns {Stroke} */
export function paintStroke(before, first) {
  const value = 1 - before.cells[indexOf(before, first)];
  let board = before;
  let last = first;
  return {
    moveTo(cell, reach) {
      const crossed = line(last, cell).filter((each) => inArea(reach, each));
      board = paint(board, crossed, value);
      last = cell;
      return board;
    },
    finish: () => board,
  };
}

/** Places or drags the start; off the board, removes it. @param {Board} before @param {Cell} first @returns {Stroke} */
export function startStroke(before, first) {
  const newFacing = before.puzzle.startFaces ? "U" : null;
  const facing = before.start ? before.start.facing : newFacing;
  let tapped = sameCell(before.start?.cell, first) ? before.start : null;
  let board = before;
  return {
    moveTo(cell, reach) {
      if (!sameCell(cell, first)) tapped = null;
      board = setStart(before, inArea(reach, cell) ? { cell, facing } : null);
      return board;
    },
    finish: () => (tapped ? tapStart(before, tapped) : board),
  };
}
