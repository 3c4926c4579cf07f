// What a setter asks about a drawing: a repair, its starts, or its solutions.

/** @import {Progress, Request} from "../../solver/client.js" */
/** @import {Listing} from "./counting.js" */
import { replay, solutionRoute } from "../../model/rules.js";
import { closestRival } from "../../model/walks.js";
import { toWire } from "../../puzzles/index.js";
import { fixRequest, isPlainCopy } from "./fixing.js";

/**
 * @typedef {"solvable" | "unique"} Goal
 * @typedef {{step: "proposal", goal: Goal, changed: Cell[], kept: Cell[], cursor?: number}} Proposal
 *   `kept` are the cells that the setter has said may not change. `cursor` is the keyboard's place in `changed`.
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
 *   | {step: "setback", cause: Goal, wasHurried: boolean, kept: Cell[]}
 *   | {step: "setback", cause: "solutions" | "solver"}} Study
 * @typedef {Activity & {kind: "study", study: Study}} Studying
 */

const MOST_COMPARED = 50;
const SECONDS = { repair: 20, fix: 20, starts: 10, solutions: 3 };

/** @template Result @param {Session} session @param {Request & {op: keyof typeof SECONDS}} request @param {(result: Result) => Study} toStudy */
async function ask({ board, begin, advance, jobs }, request, toStudy, seconds = SECONDS[request.op]) {
  const began = performance.now();
  /** @type {Proposal | undefined} */
  let best;
  const stop = () => begin(best ? { kind: "study", study: best } : null);
  /** @param {number | null} settled */
  const working = (settled) =>
    /** @type {const} */ ({ kind: "study", study: { step: "working", settled, best }, stop });

  /** @param {Progress} progress */
  function onProgress({ settled, proposal }) {
    const study = proposal ? toStudy(/** @type {Result} */ (proposal)) : null;
    if (study?.step === "proposal") best = study;
    advance(
      working(
        settled === null
          ? null
          : Math.min(Math.max(settled, (performance.now() - began) / 1000 / seconds), 1),
      ),
    );
  }

  begin(working(null));
  const study = await jobs
    .ask({ ...request, board: toWire(board.value), time_limit: seconds }, { scope: "activity", onProgress })
    .then(toStudy, () => best ?? /** @type {Study} */ ({ step: "setback", cause: "solver" }));
  begin({ kind: "study", study });
}

/** A drawing is given a solution by adding to it, and a copy by finding its slip.
 * @param {Session} session @param {Goal} goal @param {Cell[]} kept @param {number} [seconds] */
export function repair(session, goal, kept = [], seconds = undefined) {
  /** @param {{changed: Cell[] | null, reason?: {kind: string} | null}} result @returns {Study} */
  const propose = ({ changed, reason }) =>
    changed?.length
      ? { step: "proposal", goal, changed, kept }
      : { step: "setback", cause: goal, wasHurried: reason?.kind === "time" && !seconds, kept };
  const request =
    goal === "solvable" && !isPlainCopy(session)
      ? fixRequest(session.board.value, { last: session.known.value.fixes?.[0], keep: kept })
      : /** @type {const} */ ({ op: "repair", unique: goal === "unique", keep: kept });
  return ask(session, request, propose, seconds);
}

/** @param {Session} session */
export function findStarts(session) {
  return ask(session, { op: "starts" }, (/** @type {Starts} */ { good, undecided }) => ({
    step: "starts",
    good,
    undecided,
  }));
}

/** @param {Session} session @param {Pick<Listing, "walks" | "complete">} listing @param {number} at @returns {Study} */
export function comparison({ board }, { walks, complete }, at) {
  if (walks.length < 2) return { step: "setback", cause: "solutions" };
  const { rival, shared } = closestRival(walks, at);
  const [route, other] = [solutionRoute(board.value, walks[at]), replay(board.value, walks[rival])];
  if (!route || !other) return { step: "setback", cause: "solver" };
  return {
    step: "comparison",
    walks,
    complete,
    at,
    route,
    rival,
    shared,
    fork: other.stops[Math.max(shared, 0)],
  };
}

/** @param {Session} session */
export function compareAll(session) {
  session.noteHelp("solution");
  return ask(session, { op: "solutions", limit: MOST_COMPARED }, (/** @type {Listing} */ listing) =>
    comparison(session, listing, 0),
  );
}
