import { except } from "../model/rooms.js";
import { playOut } from "../model/rules.js";
import { marked } from "./Shapes.jsx";

/** What shows a fault where this walk ends.
 * @param {Reason | null | undefined} fault @param {Board} board @param {Walk | null | undefined} walk @returns {Shape[]} */
export function faultShapes(fault, board, walk) {
  const end = fault && walk && playOut(board, walk);
  const { dots = [], other = [] } =
    (end && board.puzzle.dotsFor?.(fault, end.remaining, end.stops[end.stops.length - 1])) ?? {};
  /** @type {Shape[]} */
  const shapes = marked(except(fault?.cells ?? [], other));
  if (other.length > 0) shapes.push({ kind: "frames", look: "marks other", cells: other });
  if (dots.length > 0) shapes.push({ kind: "badges", glyph: "dot", cells: dots });
  return shapes;
}
