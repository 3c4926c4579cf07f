// The gesture that a first level shows. Its board is tiny, so plain backtracking finds the way with no solver.

import { DIRECTIONS, openCells } from "../../model/board.js";
import { replay } from "../../model/rules.js";

/** A solution that begins with one of these walks.
 * @param {Board} board @param {Walk[]} walks @returns {Route | undefined} */
function finish(board, walks) {
  for (const walk of walks) {
    const route = replay(board, walk);
    if (!route) continue;
    const onward = DIRECTIONS.map((way) => ({ ...walk, moves: walk.moves + way }));
    const solution = route.complete ? route : finish(board, onward);
    if (solution) return solution;
  }
}

/** A tap on a good start, or else a swipe for the first move. After that, nothing.
 * @param {Board} board @param {Walk | null} walk @returns {Shape[]} */
export function firstGesture(board, walk) {
  if (walk?.moves) return [];
  const stops = finish(board, walk ? [walk] : openCells(board).map((start) => ({ start, moves: "" })))?.stops;
  return stops ? [{ kind: "gesture", from: stops[0], to: stops[walk ? 1 : 0] }] : [];
}
