/** @import {Cell} from "../../model/board.js" */
import { sameCell } from "../../model/board.js";

/** @param {Cell} cell @param {Cell} from @param {Cell} to */
function isBetween(cell, from, to) {
  return cell.every((line, axis) => (line - from[axis]) * (line - to[axis]) <= 0);
}

/**
 * How many moves are made at this cell of the route, or null if it is not on it. Between two stops, that move is next.
 * @param {Cell[]} stops @param {Cell} cell @param {number} now  Where moves cross, the one nearest to this counts.
 */
export function stepAt(stops, cell, now) {
  const stop = stops.findIndex((each) => sameCell(each, cell));
  if (stop >= 0) return stop;
  const passing = [...stops.keys()].filter(
    (at) => at + 1 < stops.length && isBetween(cell, stops[at], stops[at + 1]),
  );
  return passing.sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0] ?? null;
}
