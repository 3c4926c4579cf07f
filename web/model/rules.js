/** @import {Board, Cell, Direction, Walk} from "./board.js" */
import { indexOf, isOpen, OFFSETS, onBoard, sameCell, turned } from "./board.js";

/**
 * A walk that obeys the rules, with the cells where it stops: the start, then one for each move.
 * @typedef {{walk: Walk, stops: Cell[], complete: boolean}} Route
 */

/**
 * Makes one move, closing the cells that it visits in `remaining`. Null when the move is illegal.
 * @typedef {(remaining: Board, from: Cell, direction: Direction, facing: Direction | null) => Cell | null} Move
 */

/** @param {Cell} cell @param {Direction} direction @returns {Cell} */
function neighbour([row, col], direction) {
  return [row + OFFSETS[direction][0], col + OFFSETS[direction][1]];
}

/** @type {Move} */
function jump(remaining, from, direction, facing) {
  if (facing === turned(direction, 2)) return null;
  let cell = neighbour(from, direction);
  while (onBoard(remaining, cell) && !isOpen(remaining, cell)) cell = neighbour(cell, direction);
  if (!onBoard(remaining, cell)) return null;
  remaining.cells[indexOf(remaining, cell)] = 0;
  return cell;
}

/** @type {Move} */
function slide(remaining, from, direction) {
  // Plain numbers: a cell object for each step stalls the page on a 300×300 board.
  const { rows, cols, cells } = remaining;
  const down = OFFSETS[direction][0];
  const across = OFFSETS[direction][1];
  let row = from[0] + down;
  let col = from[1] + across;
  while (row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col]) {
    cells[row * cols + col] = 0;
    row += down;
    col += across;
  }
  /** @type {Cell} */
  const stop = [row - down, col - across];
  return sameCell(stop, from) ? null : stop;
}

const MOVES = { frog: jump, slide };

/** Null when the walk breaks a rule. @param {Board} board @param {Walk} walk @returns {Route | null} */
export function replay(board, walk) {
  if (!/^[URDL]*$/.test(walk.moves) || !isOpen(board, walk.start)) return null;
  if (board.start && !sameCell(board.start.cell, walk.start)) return null;
  const remaining = { ...board, cells: board.cells.slice() };
  remaining.cells[indexOf(board, walk.start)] = 0;
  const stops = [walk.start];
  let facing = board.start?.facing ?? null;
  for (const direction of /** @type {Iterable<Direction>} */ (walk.moves)) {
    const stop = MOVES[board.puzzle](remaining, stops[stops.length - 1], direction, facing);
    if (!stop) return null;
    stops.push(stop);
    facing = direction;
  }
  return { walk, stops, complete: !remaining.cells.includes(1) };
}
