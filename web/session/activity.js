// What the user is doing, besides drawing or playing. There is one activity at most: beginning one ends the last.

/** @import {Reason} from "../board/wording.js" */
/** @import {Board, Cell, Direction, Walk} from "../model/board.js" */
/** @import {Route} from "../model/rules.js" */

/**
 * @typedef {"link" | "saved" | "hint"} Origin  Of a walk that is only checked against the rules.
 * @typedef {"shortest" | "unfinished" | "stopped" | "memory" | "crashed" | Origin} Proof
 * @typedef {{status: "solved", route: Route, proof: Proof}} Solution
 * @typedef {Solution
 *   | {status: "unsolvable", reason: Reason}
 *   | {status: "unknown", reason: Reason | null}
 *   | {status: "failed", stage: "start" | "crash", detail: string}} Answer
 */

/**
 * @typedef {{step: "thinking" | "alive" | "unknown" | "failed"}
 *   | {step: "lost", keep: number | null}
 *   | {step: "start", cell: Cell}
 *   | {step: "move", direction: Direction}
 *   | {step: "unsolvable" | "warning", reason: Reason}} Hint
 */

/**
 * @typedef {Walk & {reason: Reason}} Line  Its moves end where the reason can be seen.
 * @typedef {{walk: Walk | null, lines: Line[], setback?: "slow" | "failed"}} Argument
 *   That the walk loses, or with null the board. It has no lines where none is short enough, or after a setback.
 * @typedef {{cases: Argument[], shown?: {at: number, line: number, route: Route | null}}} Why
 */

/** @template [State=unknown] @typedef {{kind: "watch", watch: State}} Watching  Its state is its feature's own. */

/**
 * @typedef {"solvable" | "unique"} Goal
 * @typedef {{step: "proposal", goal: Goal, board: Board, changed: Cell[]}} Proposal
 * @typedef {{step: "starts", good: Cell[], undecided: Cell[]}} Starts
 * @typedef {object} Comparison  One of several solutions, beside the rival that stays longest with it.
 * @property {"comparison"} step
 * @property {Walk[]} walks
 * @property {boolean} complete
 * @property {number} at
 * @property {Route} route
 * @property {number} rival
 * @property {number} shared  Their common moves; -1 when they start apart.
 * @property {Cell} fork  Where they part, or else the rival's start.
 * @typedef {Proposal | Starts | Comparison
 *   | {step: "working", settled: number | null, best?: Proposal}
 *   | {step: "setback", cause: Goal, wasHurried: boolean}
 *   | {step: "setback", cause: "solutions" | "solver"}} Study
 */

/**
 * Boards too large for the desk, which stays as it is behind them. With no `opened`, they are the tab's last.
 * @typedef {{kind: "large", opened?: {boards: Board[], name?: string, solvesAtOnce: boolean}}} Viewing
 */

/** @typedef {{legal_moves: number, walk: Walk, reason: Reason | null}} Finding  A valid walk has no reason. */

/**
 * @typedef {{kind: "search", settled: number | null, route: Route | null}} Searching
 * @typedef {{kind: "answer", answer: Answer, resume?: () => void}} Answering  `resume` carries on a paused search.
 * @typedef {{kind: "follow", answer: Solution, step: number}} Following  `step` moves have been made in the game.
 * @typedef {{kind: "hint", hint: Hint, why?: Why}} Hinting
 * @typedef {{kind: "why", why?: Why}} Explaining
 * @typedef {{kind: "study", study: Study}} Studying
 * @typedef {{kind: "check", finding: Finding}} Checking
 * @typedef {(Searching | Answering | Hinting | Explaining | Studying | Checking | Watching | Viewing | Following)
 *   & {stop?: () => void, hidesWalk?: boolean}} Activity
 *   It has `stop` for as long as the user waits for it, and `hidesWalk` while the board shows a line of an argument.
 */

/** What is worth showing again when its board comes back. @param {Activity | null} activity @returns {Answer | undefined} */
export function answerIn(activity) {
  if (activity?.kind === "search" && activity.route)
    return { status: "solved", route: activity.route, proof: "stopped" };
  const answer = activity && "answer" in activity ? activity.answer : undefined;
  return answer?.status === "solved" || answer?.status === "unsolvable" ? answer : undefined;
}

/** Whether Solve has no more to add. @param {Answer} answer */
export function isFinal(answer) {
  return answer.status === "unsolvable" || (answer.status === "solved" && answer.proof === "shortest");
}

/** Whether the reason only says that the search failed, on the whole board or a part of it. @param {Reason} reason */
export function needsArgument({ kind }) {
  return kind === "exhausted" || kind === "core";
}
