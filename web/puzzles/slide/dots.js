// What a fault's marks leave unsaid: the doors, the corridors, or the cells on which the walk could end.

/** @import {Board, Cell} from "../../model/board.js" */
import { DIRECTIONS, indexOf, isOpen, neighbour, sameCell } from "../../model/board.js";

/** @param {Cell} cell */
const besides = (cell) => DIRECTIONS.map((direction) => neighbour(cell, direction));

/** @param {Cell} wrong @param {Board} remaining @returns {Cell[]} */
function otherColour([wrongRow, wrongCol], { cells, cols }) {
  return [...cells.keys()].flatMap((at) => {
    const [row, col] = [Math.floor(at / cols), at % cols];
    return cells[at] && (row + col + wrongRow + wrongCol) % 2 ? [/** @type {Cell} */ ([row, col])] : [];
  });
}

/** @param {Cell[]} rooms @param {Board} remaining */
function doorsOf(rooms, remaining) {
  const inside = new Set(rooms.map((cell) => indexOf(remaining, cell)));
  return rooms
    .flatMap(besides)
    .filter((cell) => isOpen(remaining, cell) && !inside.has(indexOf(remaining, cell)));
}

/** @param {Cell} fork @param {Board} remaining @param {Cell} ball */
function corridorsBeside(fork, remaining, ball) {
  const waysFrom = (/** @type {Cell} */ cell) =>
    besides(cell).filter((next) => isOpen(remaining, next) || sameCell(next, ball));
  return besides(fork).filter((cell) => isOpen(remaining, cell) && waysFrom(cell).length <= 2);
}

/** @type {NonNullable<import("../../model/puzzle.js").Puzzle["dotsFor"]>} */
export function dotsFor({ kind, cells }, remaining, ball) {
  if (kind === "dead_end_colour" || kind === "corridor_colour") return otherColour(cells[0], remaining);
  if (kind === "rooms") return doorsOf(cells, remaining);
  if (kind === "junction") return [cells[0], ...corridorsBeside(cells[0], remaining, ball)];
  return kind === "two_corridors" ? corridorsBeside(ball, remaining, ball) : [];
}
