/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board, Cell, Walk} from "../model/board.js" */
/** @import {Route} from "../model/rules.js" */
/** @import {Progress, Solver} from "../solver/client.js" */
import { computed, signal } from "@preact/signals";
import { replay } from "../model/rules.js";
import { SolverFailure } from "../solver/errors.js";
import { toWire } from "./job.js";

/**
 * @typedef {{kind: string, cells: Cell[], message: string}} Reason
 * @typedef {{status: "solved" | "unsolvable" | "unknown", start: Cell, moves: string, optimal: boolean, reason: Reason}} Solved
 * @typedef {{status: "searching", settled: number | null, route: Route | null}} Search
 * @typedef {"link" | "saved" | "hint" | "listed"} Origin  Of a walk that is only checked against the rules, and never counted.
 * @typedef {"shortest" | "unfinished" | "stopped" | "memory" | "crashed" | Origin} Proof
 * @typedef {{status: "solved", route: Route, proof: Proof, unique: boolean | null, paused?: Search}} Solution
 *   `paused` is the search for a shorter walk, which can carry on.
 * @typedef {{status: "unsolvable", reason: Reason} | {status: "unknown", reason: Reason | null}} NoSolution
 * @typedef {{status: "failed", stage: "start" | "crash", detail: string}} Failure
 * @typedef {Search | Solution | NoSolution | Failure} Answer
 */

/** Nobody asked for the count, so it may not drain a battery. */
const COUNT_PATIENCE_MS = 20_000;
/** On a larger board the count would repeat seconds of solving, and seldom end. */
const MOST_COUNTED_CELLS = 10_000;
/** A proof of the fewest moves may never end, so a walk in hand waits only this long for it. */
const PROOF_PATIENCE_MS = 3000;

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
  // The page sets no time limit, so only memory ends a proof early.
  return { status, route, proof: optimal ? "shortest" : "memory", unique: null };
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
  /** The solution, or the best walk of a search so far. */
  const route = computed(() => (answer.value && "route" in answer.value ? answer.value.route : null));
  const paused = computed(() => answer.value?.status === "solved" && answer.value.paused !== undefined);
  let work = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let proofTimer;

  /** Ends the work behind the present answer, so that nothing late replaces the next. @param {Answer | null} next */
  function replaceAnswer(next) {
    work.abort();
    clearTimeout(proofTimer);
    work = new AbortController();
    answer.value = next;
  }

  board.subscribe(() => replaceAnswer(null));

  /** Shows the best walk as the answer, and rests the search. @param {Proof} proof */
  function pause(proof) {
    clearTimeout(proofTimer);
    const search = answer.value;
    if (search?.status !== "searching" || !search.route) return;
    answer.value = { status: "solved", route: search.route, proof, unique: null, paused: search };
  }

  function limitProof() {
    proofTimer = setTimeout(() => pause("unfinished"), PROOF_PATIENCE_MS);
  }

  /** Lets a paused search carry on, with no limit. @returns {boolean} whether there was one */
  function keepLooking() {
    const search = answer.value?.status === "solved" && answer.value.paused;
    if (search) answer.value = search;
    return Boolean(search);
  }

  /** @param {Progress} progress */
  function showProgress({ settled, best }) {
    const known = route.value;
    const shorter = best && best.moves.length < (known?.walk.moves.length ?? Infinity);
    const walked = (shorter && solutionRoute(board.value, best)) || known;
    /** @type {Search} */
    const search = { status: "searching", settled, route: walked };
    if (walked && !known) limitProof();
    if (answer.value?.status === "searching") answer.value = search;
    // A walk can cross the pause on its way, and the worker reports each only once.
    else if (answer.value?.status === "solved" && walked && walked !== known)
      answer.value = { ...answer.value, route: walked, paused: search };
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
    if (keepLooking()) return limitProof();
    replaceAnswer({ status: "searching", settled: null, route: null });
    const { signal } = work;
    const wire = toWire(board.value);
    try {
      /** @type {Solved} */
      const result = await solver.ask(
        { op: "solve", board: wire },
        { signal, paused, onProgress: showProgress },
      );
      if (signal.aborted) return;
      const found = toAnswer(board.value, result);
      answer.value = found;
      const worthCounting = result.optimal && board.value.cells.length <= MOST_COUNTED_CELLS;
      if (found.status === "solved" && worthCounting) await countSolutions(wire, found);
    } catch (error) {
      if (signal.aborted) return;
      // A walk in hand was checked against the rules, so it outlives the solver.
      const kept = route.value;
      answer.value = kept
        ? { status: "solved", route: kept, proof: "crashed", unique: null }
        : toFailure(error);
    }
  }

  return {
    answer,
    solve,
    keepLooking,
    route,
    solution: computed(() => (answer.value?.status === "solved" ? answer.value.route : null)),
    searching: computed(() => answer.value?.status === "searching"),
    stopped: computed(() =>
      answer.value?.status === "solved"
        ? answer.value.proof === "stopped"
        : answer.value?.status === "unknown",
    ),
    dismiss: () => replaceAnswer(null),

    stop() {
      if (answer.value?.status !== "searching") return;
      if (route.value) pause("stopped");
      else replaceAnswer({ status: "unknown", reason: null });
    },

    /** Shows a walk from elsewhere, if it does solve the board. @param {Walk} walk @param {Origin} origin */
    adopt(walk, origin) {
      const checked = solutionRoute(board.value, walk);
      if (checked) replaceAnswer({ status: "solved", route: checked, proof: origin, unique: null });
      return checked !== null;
    },
  };
}

/** @typedef {ReturnType<typeof createSolving>} Solving */
