/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board, Cell, Walk} from "../model/board.js" */
/** @import {Route} from "../model/rules.js" */
/** @import {Progress, Solver} from "../solver/client.js" */
import { computed, signal } from "@preact/signals";
import { toRows } from "../model/board.js";
import { replay } from "../model/rules.js";
import { SolverFailure } from "../solver/errors.js";

/**
 * @typedef {{kind: string, cells: Cell[], message: string}} Reason
 * @typedef {{status: "solved" | "unsolvable" | "unknown", start: Cell, moves: string, optimal: boolean, reason: Reason}} Solved
 * @typedef {{status: "searching", settled: number | null, route: Route | null}} Search
 * @typedef {{status: "solved", route: Route, proof: "shortest" | "stopped" | "none", unique: boolean | null}} Solution
 *   A walk from a link or from storage has the proof "none", and is never counted.
 * @typedef {{status: "unsolvable", reason: Reason} | {status: "unknown", reason: Reason | null}} NoSolution
 * @typedef {{status: "failed", stage: "start" | "crash", detail: string}} Failure
 * @typedef {Search | Solution | NoSolution | Failure} Answer
 */

/** Nobody asked for the count, so it may not drain a battery. */
const COUNT_PATIENCE_MS = 20_000;

/** @param {Board} board @param {Walk} walk */
function solutionRoute(board, walk) {
  const route = replay(board, walk);
  return route?.complete ? route : null;
}

/** @param {Board} board @param {Solved} result @returns {Solution | NoSolution} */
function toAnswer(board, { status, start, moves, optimal, reason }) {
  if (status !== "solved") return { status, reason };
  const route = solutionRoute(board, { start, moves });
  if (!route) throw new Error("The solver's walk does not solve the board.");
  return { status, route, proof: optimal ? "shortest" : "stopped", unique: null };
}

/** @param {unknown} error @returns {Failure} */
function toFailure(error) {
  const stage = error instanceof SolverFailure ? error.stage : "crash";
  return { status: "failed", stage, detail: error instanceof Error ? error.message : String(error) };
}

/**
 * What is known about the board. Any change of board discards it.
 * @param {ReadonlySignal<Board>} board @param {Pick<Solver, "ask">} solver
 */
export function createSolving(board, solver) {
  const answer = signal(/** @type {Answer | null} */ (null));
  let work = new AbortController();

  /** Ends the work behind the present answer, so that nothing late replaces the next. @param {Answer | null} next */
  function replaceAnswer(next) {
    work.abort();
    work = new AbortController();
    answer.value = next;
  }

  board.subscribe(() => replaceAnswer(null));

  /** @param {Progress} progress */
  function showProgress({ settled, best }) {
    if (answer.value?.status !== "searching") return;
    const route = (best && solutionRoute(board.value, best)) ?? answer.value.route;
    answer.value = { status: "searching", settled, route };
  }

  /** @param {{puzzle: Board["puzzle"], rows: string[]}} wire @param {Solution} solution */
  async function countSolutions(wire, solution) {
    const counting = work;
    const timer = setTimeout(() => counting.abort(), COUNT_PATIENCE_MS);
    /** @type {Promise<{count: number, exact: boolean}>} */
    const asked = solver.ask({ op: "count", board: wire, limit: 2 }, { signal: counting.signal });
    // The solution stands even when counting fails.
    const result = await asked.catch(() => null);
    clearTimeout(timer);
    if (counting.signal.aborted || !result) return;
    if (result.count > 1 || result.exact) answer.value = { ...solution, unique: result.count === 1 };
  }

  async function solve() {
    if (answer.value?.status === "searching") return;
    replaceAnswer({ status: "searching", settled: null, route: null });
    const { signal } = work;
    const wire = { puzzle: board.value.puzzle, rows: toRows(board.value) };
    try {
      /** @type {Solved} */
      const result = await solver.ask({ op: "solve", board: wire }, { signal, onProgress: showProgress });
      if (signal.aborted) return;
      const found = toAnswer(board.value, result);
      answer.value = found;
      if (found.status === "solved") await countSolutions(wire, found);
    } catch (error) {
      if (!signal.aborted) answer.value = toFailure(error);
    }
  }

  return {
    answer,
    solve,
    /** The solution, or the best walk of a search so far. */
    route: computed(() => (answer.value && "route" in answer.value ? answer.value.route : null)),
    solution: computed(() => (answer.value?.status === "solved" ? answer.value.route : null)),
    marks: computed(() => (answer.value?.status === "unsolvable" ? answer.value.reason.cells : null)),

    stop() {
      if (answer.value?.status !== "searching") return;
      const { route } = answer.value;
      replaceAnswer(
        route
          ? { status: "solved", route, proof: "stopped", unique: null }
          : { status: "unknown", reason: null },
      );
    },

    /** Shows a walk from elsewhere, if it does solve the board. @param {Walk} walk */
    adopt(walk) {
      const route = solutionRoute(board.value, walk);
      if (route) replaceAnswer({ status: "solved", route, proof: "none", unique: null });
      return route !== null;
    },
  };
}

/** @typedef {ReturnType<typeof createSolving>} Solving */
