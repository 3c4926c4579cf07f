import { except } from "../model/rooms.js";
import { playOut } from "../model/rules.js";
import { marked } from "./Shapes.jsx";

/** The name of an area, on a cell in its midst.
 * @param {"A" | "B"} glyph @param {Cell[]} cells @returns {Shape} */
const lettered = (glyph, cells) => ({ kind: "badges", glyph, cells: [cells[cells.length >> 1]] });

/** What shows a fault where this walk ends.
 * @param {Reason | null | undefined} fault @param {Board} board @param {Walk | null | undefined} walk @returns {Shape[]} */
export function faultShapes(fault, board, walk) {
  const end = fault && walk && playOut(board, walk);
  const { dots = [], other = [] } =
    (end && board.puzzle.dotsFor?.(fault, end.remaining, end.stops[end.stops.length - 1])) ?? {};
  const cells = except(fault?.cells ?? [], [...other, ...dots]);
  const shapes = marked(cells);
  if (other.length > 0)
    shapes.push({ kind: "frames", look: "marks other", cells: other }, lettered("A", other));
  if (other.length > 0 && fault?.kind === "rooms") shapes.push(lettered("B", cells));
  if (dots.length > 0) shapes.push({ kind: "badges", glyph: "dot", cells: dots });
  return shapes;
}
