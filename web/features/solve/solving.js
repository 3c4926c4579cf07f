/** @import {Answer, Attempt, Proof} from "../../session/activity.js" */
/** @import {Progress} from "../../solver/client.js" */
import { signal } from "@preact/signals";
import { playbackOf } from "../../board/playback.js";
import { isLarge, openCells } from "../../model/board.js";
import { playOut, solutionRoute } from "../../model/rules.js";
import { toWire } from "../../puzzles/index.js";
import { isFinal, routeIn } from "../../session/activity.js";
import { describeError, SolverFailure } from "../../solver/errors.js";
import { mostMemory } from "../../solver/memory.js";

/** @typedef {{status: "solved" | "unsolvable" | "unknown", start: Cell, moves: string, optimal: boolean, reason: Reason}} Solved */

/**
 * @typedef {Activity & Pick<Progress, "settled" | "cells"> & {kind: "search"}} Searching  Its answer is the best walk so far.
 * @typedef {Activity & {kind: "answer", answer: Answer, resume?: () => void}} Answering  `resume` carries on a search that rests.
 */

/** A large board gets any solution, all the memory there is, and its settled cells shown as they come. */
const largeSettings = () => ({ any: true, cells_every: 0.5, memory_limit: mostMemory() });

/** A proof of the fewest moves may never end, so a walk in hand waits only this long for it. */
const PROOF_PATIENCE_MS = 3000;

/** A first attempt comes at once. Unless it is proved the best, a longer search may then replace it. */
const ATTEMPT_SECONDS = [0.3, 2];

/** @param {Board} board @param {Solved} result @returns {Answer} */
function toAnswer(board, { status, start, moves, optimal, reason }) {
  if (status !== "solved") return { status, reason };
  const route = solutionRoute(board, { start, moves });
  if (!route) throw new Error("The solver's walk does not solve the board.");
  // The page sets no time limit, so only memory ends a proof early.
  return { status, route, proof: optimal ? "shortest" : isLarge(board) ? "unfinished" : "memory" };
}

/** @param {Board} board @param {Answer} answer @param {() => void} [resume] @returns {Answering} */
function answering(board, answer, resume) {
  const route = routeIn({ kind: "answer", answer });
  if (route && !isLarge(board)) playbackOf(route).introduce();
  return { kind: "answer", answer, resume };
}

/** Shows the answer. Where there is no solution, the walk that covers the most follows it.
 * @param {Session} session @param {Board} board @param {Answer} answer */
async function showAnswer(session, board, answer) {
  session.begin(answering(board, answer));
  if (answer.status !== "unsolvable" || !board.puzzle.isRepaired || isLarge(board)) return;
  let { attempt } = answer;
  for (const seconds of ATTEMPT_SECONDS) {
    if (attempt?.isBest) return;
    const request = { op: "longest", board: toWire(board), time_limit: seconds };
    const found = toAttempt(board, await session.jobs.ask(request, { scope: "activity" }).catch(() => null));
    if (!found || (attempt && found.left.length > attempt.left.length)) continue;
    // An equal one would only start the playback again.
    attempt = attempt?.left.length === found.left.length ? { ...attempt, isBest: found.isBest } : found;
    if (attempt === found) playbackOf(found.route).introduce();
    session.learn(board, { answer: { ...answer, attempt } });
    session.advance({ kind: "answer", answer: { ...answer, attempt } });
  }
}

/** @param {Board} board @param {(Walk & {optimal: boolean}) | null} found @returns {Attempt | null} */
function toAttempt(board, found) {
  if (!found?.moves) return null;
  const walk = { start: found.start, moves: found.moves };
  const end = playOut(board, walk);
  return (
    end && {
      route: { walk, stops: end.stops, complete: false },
      left: openCells(end.remaining),
      isBest: found.optimal,
    }
  );
}

/** @param {Session} session */
async function search(session) {
  const board = session.board.value;
  const paused = signal(false);
  /** @type {Route | null} */
  let best = null;
  /** @type {Pick<Progress, "settled" | "cells">} */
  let shares = { settled: null };
  /** @type {Proof} Why it rests, while it does. */
  let rest = "stopped";

  function show() {
    /** @type {Answer | undefined} */
    const found = best
      ? { status: "solved", route: best, proof: paused.value ? rest : "stopped" }
      : undefined;
    if (paused.value) session.advance(answering(board, found ?? { status: "unknown", reason: null }, resume));
    else session.advance({ kind: "search", ...shares, answer: found, stop });
  }

  /** Shows the best walk as the answer, and rests the search.
   * @param {Proof} why */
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
    if (best || isLarge(board)) pause("stopped");
    else session.begin(answering(board, { status: "unknown", reason: null }));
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
    shares = { settled: progress.settled, cells: progress.cells ?? shares.cells };
    // A walk can cross the pause on its way, and the worker reports each only once.
    if (better || !paused.value) show();
  }

  session.begin({ kind: "search", ...shares, stop });
  /** @type {Answer} */
  let answer;
  try {
    const request = { op: "solve", board: toWire(board), ...(isLarge(board) && largeSettings()) };
    answer = toAnswer(board, await session.jobs.ask(request, { scope: "activity", paused, onProgress }));
  } catch (error) {
    const stage = error instanceof SolverFailure ? error.stage : "crash";
    // A walk in hand was checked against the rules, so it outlives the solver.
    answer = best
      ? { status: "solved", route: best, proof: "crashed" }
      : { status: "failed", stage, detail: describeError(error) };
  }
  if (isFinal(answer)) session.learn(board, { answer });
  if (isLarge(board) && answer.status === "solved") session.oversized.keepSolution(board, answer.route.walk);
  showAnswer(session, board, answer);
}

/** Solves the board on show, or else the one that is about to replace it.
 * @param {Session} session */
export function solve(session) {
  const [board, { answer }] = [session.board.value, session.known.value];
  /** @type {Answering | null} */
  const shown = session.current("answer");
  if (session.current("search")) return;
  if (session.isAwaitingBoard.value) {
    session.begin({ kind: "search", settled: null, stop: () => session.begin(null) });
    session.afterBoard(() => solve(session));
  } else if (shown?.resume) shown.resume();
  else if (answer) showAnswer(session, board, answer);
  // Looking again for any solution of a large board would only find the same one.
  else if (!isLarge(board) || shown?.answer.status !== "solved") search(session);
}
