// What a fault's marks leave unsaid: the doors, the corridors, or the cells on which the walk could end.

import { DIRECTIONS, isOpen, neighbour, openCells, sameCell } from "../../model/board.js";
import { apartFromFirst, doorsOf, except } from "../../model/rooms.js";

/** @param {Cell} cell */
const besides = (cell) => DIRECTIONS.map((direction) => neighbour(cell, direction));

/** @param {Cell} wrong @param {Board} remaining @returns {Cell[]} */
const otherColour = ([wrongRow, wrongCol], remaining) =>
  openCells(remaining).filter(([row, col]) => (row + col + wrongRow + wrongCol) % 2);

/** @type {NonNullable<import("../../model/puzzle.js").Puzzle["dotsFor"]>} */
export function dotsFor({ kind, cells }, remaining, ball) {
  /** @param {Cell} cell */
  const ways = (cell) => besides(cell).filter((next) => isOpen(remaining, next));
  /** @param {Cell} cell */
  const isNarrow = (cell) =>
    ways(cell).length + Number(besides(cell).some((next) => sameCell(next, ball))) <= 2;

  /** The corridors beside a cell, and the marks that are left.
   * @param {Cell} fork */
  function forkAt(fork) {
    const dots = ways(fork).filter(isNarrow);
    return { dots, other: except(cells, [fork, ...dots]) };
  }

  if (kind === "dead_end_colour" || kind === "corridor_colour")
    return { dots: otherColour(cells[0], remaining) };
  if (kind === "rooms") return { dots: doorsOf(cells, ways), other: apartFromFirst(cells, ways) };
  if (kind === "two_corridors") return forkAt(ball);
  if (kind !== "junction") return {};
  // The marks come in reading order, and the other place may be a second junction, or a room that holds one.
  const junctions = cells.filter((cell) => ways(cell).filter(isNarrow).length >= 3).map(forkAt);
  const marked = junctions.filter(({ dots }) => except(dots, cells).length === 0);
  return marked.find(({ other }) => doorsOf(other, ways).length === 1) ?? marked[0] ?? {};
}
