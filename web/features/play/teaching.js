// The gesture that a first level shows. Its board is tiny, so plain backtracking finds the way with no solver.

import { prospects, replay } from "../../model/rules.js";

/** @param {Board} board @param {Walk} walk @returns {Route | null} */
function finish(board, walk) {
  const route = replay(board, walk);
  if (!route || route.complete) return route;
  const ways = Object.keys(prospects(board, walk)?.outcomes ?? {});
  return ways.map((way) => finish(board, { ...walk, moves: walk.moves + way })).find(Boolean) ?? null;
}

/** A tap on a good start, or else a swipe for the first move. After that, nothing.
 * @param {Board} board @param {Walk | null} walk @returns {Shape[]} */
export function firstGesture(board, walk) {
  if (walk?.moves) return [];
  /** @type {Cell[]} */
  const cells = [...board.cells.keys()].map((at) => [Math.floor(at / board.cols), at % board.cols]);
  const routes = (walk ? [walk.start] : cells).map((start) => finish(board, { start, moves: "" }));
  const stops = routes.find(Boolean)?.stops;
  return stops ? [{ kind: "gesture", from: stops[0], to: stops[walk ? 1 : 0] }] : [];
}
