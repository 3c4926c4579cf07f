// A board as it is traced over its picture: what was read, and a person's corrections.

/** @import {Board, Cell} from "../../model/board.js" */
/** @import {Puzzle} from "../../model/puzzle.js" */
/** @import {Reading} from "./reader/cells.js" */
import { PUZZLES } from "../../puzzles/index.js";

/** A pond's cells are drawn one by one on nothing, where a floor is there until a wall is drawn. @param {boolean} isPond */
const puzzleFor = (isPond) => PUZZLES.find(({ undrawn }) => (undrawn === 0) === isPond) ?? PUZZLES[0];

/** @param {number} cell @param {number} cols @returns {Cell} */
export const toCell = (cell, cols) => [Math.floor(cell / cols), cell % cols];

/** @param {Reading} reading @param {number} kind  Which is to be visited. @param {Puzzle} puzzle @returns {Board} */
export function boardOf(
  { frame: { rows, cols }, kinds, start, isPond },
  kind = 0,
  puzzle = puzzleFor(isPond),
) {
  const cells = new Uint8Array(rows * cols);
  for (const cell of kinds[kind]) cells[cell] = 1;
  if (start !== null) cells[start] = 1;
  return {
    puzzle,
    rows,
    cols,
    cells,
    start: start === null ? null : { cell: toCell(start, cols), facing: null },
  };
}
