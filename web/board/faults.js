/** @import {Board, Walk} from "../model/board.js" */
/** @import {Shape} from "./Shapes.jsx" */
/** @import {Reason} from "./wording.js" */
import { playOut } from "../model/rules.js";
import { marked } from "./Shapes.jsx";

/** What shows a fault where this walk ends. @param {Reason | null | undefined} fault @param {Board} board @param {Walk | null | undefined} walk @returns {Shape[]} */
export function faultShapes(fault, board, walk) {
  const end = fault && walk && playOut(board, walk);
  const dotted = end && board.puzzle.dotsFor?.(fault, end.remaining, end.stops[end.stops.length - 1]);
  return [
    ...marked(fault?.cells),
    ...(dotted?.length ? [/** @type {const} */ ({ kind: "badges", glyph: "dot", cells: dotted })] : []),
  ];
}
