// Arguments that a position is lost: asking for them, and what they look like on the board.

import { faultShapes } from "../../board/faults.js";
import { playbackOf } from "../../board/playback.js";
import { replay } from "../../model/rules.js";
import { firstMoves } from "../../model/walks.js";
import { toWire } from "../../puzzles/index.js";

/**
 * @typedef {Walk & {reason: Reason}} Line  Its moves end where the reason can be seen.
 * @typedef {{walk: Walk | null, lines: Line[], setback?: "slow" | "failed"}} Argument
 *   That the walk loses, or with null the board. It has no lines where none is short enough, or after a setback.
 * @typedef {{cases: Argument[], shown?: {at: number, line: number, route: Route | null}}} Why
 */

/** Nobody steps through more. */
const MOST_LINES = 50;
export const SECONDS = 5;

/**
 * The argument against the walk's last move, or its start if it has none, or with null the whole board.
 * @param {Session} session @param {Walk | null} walk @returns {Promise<Argument>}
 */
export async function refute({ board, jobs }, walk) {
  const request = {
    op: "refute",
    board: toWire(board.value),
    walk,
    max_lines: MOST_LINES,
    time_limit: SECONDS,
  };
  return jobs.ask(request, { scope: "activity" }).then(
    (/** @type {{lines: Line[]}} */ { lines }) => ({ walk, lines }),
    (error) => ({ walk, lines: [], setback: error.kind === "out_of_time" ? "slow" : "failed" }),
  );
}

/** Puts one line on the board, and plays it from the move in question.
 * @param {Session} session @param {Argument[]} cases @param {number} at @param {number} line @returns {Why} */
export function showing({ board }, cases, at, line = 0) {
  const { walk, lines } = cases[at];
  const drawn = lines[line] ?? walk;
  const route = drawn && replay(board.value, { start: drawn.start, moves: drawn.moves });
  if (route) playbackOf(route).introduce(Math.max((walk?.moves.length ?? 0) - 1, 0));
  return { cases, shown: { at, line, route } };
}

/** The walk up to the move in question is solid, and the line from there a ghost.
 * @param {Why | undefined} why @param {Scene} scene @returns {Scene | null} */
export function whyScene(why, { board }) {
  if (!why?.shown?.route) return null;
  const { at, line, route } = why.shown;
  const { walk, lines } = why.cases[at];
  const before = walk && replay(board, firstMoves(walk, Math.max(walk.moves.length - 1, 0)));
  const [from, direction] = [before?.stops.at(-1), walk?.moves.at(-1)];
  const reason = lines[line]?.reason;
  return {
    board,
    route: before,
    ghost: { route, position: playbackOf(route).position },
    over: [
      ...faultShapes(reason, board, route.walk),
      ...(from && direction
        ? [/** @type {const} */ ({ kind: "pointer", glyph: "cross", from, direction })]
        : []),
    ],
    focus: reason?.cells[0] ?? route.stops.at(-1),
  };
}
