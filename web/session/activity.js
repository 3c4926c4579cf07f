// What the user is doing, besides drawing or playing. There is one activity at most: beginning one ends the last.

/**
 * The rest of an activity is its feature's own.
 * @typedef {object} Activity
 * @property {string} kind
 * @property {() => void} [stop]  It has this for as long as the user waits for it.
 * @property {Answer} [answer]  What it shows of the board's solution.
 * @property {boolean} [hidesWalk]  Whether the board shows another walk in place of the player's.
 */

/**
 * How the session treats a kind of activity. screens/activities.js has the table.
 * @typedef {object} Traits
 * @property {boolean} endsWithWalk  Whether it speaks of the player's walk, and so ends when that changes.
 * @property {"hint" | "solution" | null} gives  The help that it counts as towards a first win: a solution only once it shows one.
 */

/**
 * How an activity looks.
 * @template {Activity} Shown
 * @typedef {object} View
 * @property {ComponentType<{activity: Shown, children?: ComponentChildren}>} Card  The children are the screen's next steps.
 * @property {(activity: Shown, scene: Scene, session: Session) => Scene} scene  Given the screen's own.
 * @property {(activity: Shown) => boolean} locksDrawing  Whether a press on the board in Draw then draws nothing.
 * @property {(activity: Shown, session: Session) => Input} [input]  What such a press does instead.
 */

/**
 * @typedef {"link" | "saved" | "hint"} Origin  Of a walk that is only checked against the rules.
 * @typedef {"shortest" | "unfinished" | "stopped" | "memory" | "crashed" | Origin} Proof
 * @typedef {{status: "solved", route: Route, proof: Proof}} Solution
 * @typedef {{route: Route, left: Cell[], isBest: boolean}} Attempt  A long walk on a board that has no solution.
 * @typedef {Solution
 *   | {status: "unsolvable", reason: Reason, attempt?: Attempt | null}
 *   | {status: "unknown", reason: Reason | null}
 *   | {status: "failed", stage: "start" | "crash", detail: string}} Answer
 */

/** @param {Activity | null} activity */
export function solutionIn(activity) {
  return activity?.answer?.status === "solved" ? activity.answer.route : null;
}

/** A solution, or else the best attempt at one.
 * @param {Activity | null} activity */
export function routeIn(activity) {
  return activity?.answer?.status === "unsolvable" ? activity.answer.attempt?.route : solutionIn(activity);
}

/** Whether Solve has no more to add.
 * @param {Answer} answer */
export function isFinal(answer) {
  return answer.status === "unsolvable" || (answer.status === "solved" && answer.proof === "shortest");
}

/** Whether the reason only says that the search failed, on the whole board or a part of it.
 * @param {Reason} reason */
export function needsArgument({ kind }) {
  return kind === "exhausted" || kind === "core";
}
