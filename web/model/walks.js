// Comparing and cutting walks, whatever the puzzle.

import { sameCell } from "./board.js";

/** How many moves two walks share before they part; -1 when they start apart.
 * @param {Walk} a @param {Walk} b */
export function sharedMoves(a, b) {
  if (!sameCell(a.start, b.start)) return -1;
  let count = 0;
  while (count < a.moves.length && a.moves[count] === b.moves[count]) count++;
  return count;
}

/** Whether a walk begins with the other. A null walk has not begun, so every walk continues it.
 * @param {Walk} whole @param {Walk | null} part */
export function continues(whole, part) {
  return !part || sharedMoves(whole, part) === part.moves.length;
}

/** @param {Walk} walk @param {number} count @returns {Walk} */
export function firstMoves({ start, moves }, count) {
  return { start, moves: moves.slice(0, count) };
}

/** The other walk that stays longest with `walks[at]`.
 * @param {Walk[]} walks @param {number} at */
export function closestRival(walks, at) {
  const shared = walks.map((walk, index) => (index === at ? -Infinity : sharedMoves(walk, walks[at])));
  const most = Math.max(...shared);
  return { rival: shared.indexOf(most), shared: most };
}

/** The main direction of a displacement.
 * @param {number} down @param {number} across @returns {Direction} */
export function heading(down, across) {
  if (Math.abs(down) > Math.abs(across)) return down < 0 ? "U" : "D";
  return across < 0 ? "L" : "R";
}

/** Null unless the cells share a row or a column.
 * @param {Cell} from @param {Cell} to */
export function directionTo(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  return (down === 0) === (across === 0) ? null : heading(down, across);
}

/** A walk as text, with its start unless the board fixes that.
 * @param {Board} board @param {Walk} walk */
export function walkText(board, { start, moves }) {
  return board.start ? moves : `${start[0] + 1},${start[1] + 1}:${moves}`;
}

/** Moves alone, with or without a start, or a Mortal Coil answer with no board beside it.
 * @param {string} text */
export function isWalkText(text) {
  const isCoilAnswer = /^\S*\bq?path=[URDL]+\S*$/.test(text.trim()) && !text.includes("board=");
  return isCoilAnswer || /^(\d+ ?, ?\d+ ?:)?[\s,]*[URDL][URDL\s,]*$/i.test(text.trim());
}
