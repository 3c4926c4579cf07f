// What a fault's marks leave unsaid: which leaves make each of two places, and the way into it.

import { blankBoard, DIRECTIONS, isOpen, neighbour, onBoard } from "../../model/board.js";
import { paint } from "../../model/edits.js";
import { apartFromFirst, doorsOf } from "../../model/rooms.js";

/** The nearest leaf in each direction.
 * @param {Board} pond @returns {(from: Cell) => Cell[]} */
const waysIn = (pond) => (from) =>
  DIRECTIONS.flatMap((direction) => {
    let cell = neighbour(from, direction);
    while (onBoard(pond, cell) && !isOpen(pond, cell)) cell = neighbour(cell, direction);
    return onBoard(pond, cell) ? [cell] : [];
  });

/** @type {NonNullable<import("../../model/puzzle.js").Puzzle["dotsFor"]>} */
export function dotsFor({ kind, cells }, remaining) {
  if (kind !== "rooms") return {};
  // A way in may lie between two leaves of its place, and does not part them.
  const marked = paint(blankBoard(remaining.puzzle, remaining.rows, remaining.cols), cells, 1);
  return { dots: doorsOf(cells, waysIn(remaining)), other: apartFromFirst(cells, waysIn(marked)) };
}
