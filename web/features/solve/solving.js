/** @import {Reason} from "../../board/wording.js" */
/** @import {Board, Cell} from "../../model/board.js" */
/** @import {Route} from "../../model/rules.js" */
/** @import {Answer, Proof} from "../../session/activity.js" */
/** @import {Session} from "../../session/session.js" */
/** @import {Progress} from "../../solver/client.js" */
import { signal } from "@preact/signals";
import { playbackOf } from "../../board/playback.js";
import { solutionRoute } from "../../model/rules.js";
import { toWire } from "../../puzzles/index.js";
import { isFinal } from "../../session/activity.js";
import { describeError, SolverFailure } from "../../solver/errors.js";

/** @typedef {{status: "solved" | "unsolvable" | "unknown", start: Cell, moves: string, optimal: boolean, reason: Reason}} Solved */

/** A proof of the fewest moves may never end, so a walk in hand waits only this long for it. */
const PROOF_PATIENCE_MS = 3000;

/** @param {Board} board @param {Solved} result @returns {Answer} */
function toAnswer(board, { status, start, moves, optimal, reason }) {
  if (status !== "solved") return { status, reason };
  const route = solutionRoute(board, { start, moves });
  if (!route) throw new Error("The solver's walk does not solve the board.");
  // The page sets no time limit, so only memory ends a proof early.
  return { status, route, proof: optimal ? "shortest" : "memory" };
}

/** @param {Answer} answer @param {() => void} [resume] */
function answering(answer, resume) {
  if (answer.status === "solved") playbackOf(answer.route).introduce();
  return /** @type {const} */ ({ kind: "answer", answer, resume });
}

/** @param {Session} session */
async function search(session) {
  const board = session.board.value;
  const paused = signal(false);
  /** @type {Route | null} */
  let best = null;
  /** @type {number | null} */
  let settled = null;
  /** @type {Proof} Why it rests, while it does. */
  let rest = "stopped";

  function show() {
    if (paused.value && best)
      session.advance(answering({ status: "solved", route: best, proof: rest }, resume));
    else session.advance({ kind: "search", settled, route: best, stop });
  }

  /** Shows the best walk as the answer, and rests the search. @param {Proof} why */
  function pause(why) {
    rest = why;
    paused.value = true;
    show();
  }

  /** With no limit this time. */
  function resume() {
    clearTimeout(timer);
    paused.value = false;
    show();
  }

  function stop() {
    if (best) pause("stopped");
    else session.begin(answering({ status: "unknown", reason: null }));
  }

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const limitProof = () =>
    setTimeout(() => session.activity.value?.stop === stop && pause("unfinished"), PROOF_PATIENCE_MS);

  /** @param {Progress} progress */
  function onProgress(progress) {
    const isShorter = progress.best && progress.best.moves.length < (best?.walk.moves.length ?? Infinity);
    const better = progress.best && isShorter && solutionRoute(board, progress.best);
    if (better && !best) timer = limitProof();
    best = better || best;
    settled = progress.settled;
    // A walk can cross the pause on its way, and the worker reports each only once.
    if (better || !paused.value) show();
  }

  session.begin({ kind: "search", settled, route: null, stop });
  /** @type {Answer} */
  let answer;
  try {
    const request = { op: "solve", board: toWire(board) };
    answer = toAnswer(board, await session.jobs.ask(request, { scope: "activity", paused, onProgress }));
  } catch (error) {
    const stage = error instanceof SolverFailure ? error.stage : "crash";
    // A walk in hand was checked against the rules, so it outlives the solver.
    answer = best
      ? { status: "solved", route: best, proof: "crashed" }
      : { status: "failed", stage, detail: describeError(error) };
  }
  if (isFinal(answer)) session.learn(board, { answer });
  session.begin(answering(answer));
}

/** Solves the board on show, or else the one that is about to replace it. @param {Session} session */
export function solve(session) {
  const { arrival, known, activity } = session;
  if (activity.value?.kind === "search") return;
  if (!arrival.value) session.noteSolution();
  if (arrival.value) {
    session.begin({ kind: "search", settled: null, route: null, stop: () => session.begin(null) });
    arrival.value = { onOpen: () => solve(session) };
  } else if (known.value.answer) session.begin(answering(known.value.answer));
  else search(session);
}

/** Whether pressing Solve could tell more than what is on show. @param {Session} session */
export function isOpenQuestion({ activity: { value: activity } }) {
  return activity?.kind !== "answer" || !(isFinal(activity.answer) || activity.resume);
}
