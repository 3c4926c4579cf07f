import { wholeArea } from "../../model/board.js";
import { reframe, withStartNear } from "../../model/edits.js";

/** @typedef {keyof Area} Side */

/** For a board that came from resizing: the board before that, and the part of it that shows.
 * @type {WeakMap<Board, {whole: Board, area: Area}>} */
const origins = new WeakMap();

/** What an earlier step cut off comes back, as long as nothing was drawn in between.
 * @param {Board} board @param {Side} side @param {number} lines negative to shrink */
export function grow(board, side, lines) {
  const { whole, area } = origins.get(board) ?? { whole: board, area: wholeArea(board) };
  const moved = { ...area, [side]: area[side] + (side === "top" || side === "left" ? -lines : lines) };
  const framed = reframe(whole, moved);
  if (framed === whole) return board;
  const next = whole.start && !framed.start ? withStartNear(framed, whole.start) : framed;
  origins.set(next, { whole, area: moved });
  return next;
}

/** @param {Board} board @param {"rows" | "cols"} axis @param {number} length */
export function resize(board, axis, length) {
  return grow(board, axis === "rows" ? "bottom" : "right", length - board[axis]);
}
