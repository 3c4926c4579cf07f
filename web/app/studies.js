/** @import {Board, Cell, Puzzle, Walk} from "../model/board.js" */
/** @import {Request, Solver} from "../solver/client.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Solving} from "./solving.js" */
/** @import {Listing} from "./verdict.js" */
import { computed, signal } from "@preact/signals";
import { fromRows } from "../model/board.js";
import { replay } from "../model/rules.js";
import { closestRival } from "../model/walks.js";
import { createJob, toWire } from "./job.js";

/**
 * @typedef {"solvable" | "unique"} Goal
 * @typedef {{kind: "proposal", goal: Goal, board: Board, changed: Cell[]}} Proposal
 * @typedef {{kind: "starts", good: Cell[], undecided: Cell[]}} Starts
 * @typedef {object} Comparison  One of several solutions, beside the rival that stays longest with it.
 * @property {"comparison"} kind
 * @property {Walk[]} walks
 * @property {boolean} complete
 * @property {number} at
 * @property {number} rival
 * @property {number} shared  Their common moves; -1 when they start apart.
 * @property {Cell} fork  Where they part, or else the rival's start.
 * @typedef {{kind: "setback", cause: Goal | "solutions" | "solver"}} Setback
 * @typedef {Proposal | Starts | Comparison | Setback} Study
 */

const MOST_COMPARED = 50;
const SECONDS = { repair: 20, starts: 10, solutions: 3 };

/**
 * What a setter asks about a drawing: a repair, its starts, or its solutions. One shows at a time.
 * @param {Editor} editor @param {Pick<Solving, "adopt" | "dismiss" | "searching">} solving @param {Pick<Solver, "ask">} solver
 */
export function createStudies(editor, solving, solver) {
  const { board } = editor;
  const study = signal(/** @type {Study | null} */ (null));
  const job = createJob(solver);

  function drop() {
    job.cancel();
    study.value = null;
  }

  function close() {
    if (study.value?.kind === "comparison") solving.dismiss();
    drop();
  }

  board.subscribe(drop);
  editor.mode.subscribe(drop);
  solving.searching.subscribe((searching) => searching && drop());

  /** @template Result @param {Request & {op: keyof typeof SECONDS}} request @param {(result: Result) => void} show */
  function ask(request, show) {
    solving.dismiss();
    study.value = null;
    const failed = () => (study.value = { kind: "setback", cause: "solver" });
    job.run({ ...request, board: toWire(board.value), time_limit: SECONDS[request.op] }, show, failed);
  }

  /** @param {Goal} goal */
  function repair(goal) {
    /** @param {{status: string, board: {puzzle: Puzzle, rows: string[]}, changed: Cell[]}} result */
    function propose({ status, board: wire, changed }) {
      study.value =
        status === "solved"
          ? { kind: "proposal", goal, board: fromRows(wire.puzzle, wire.rows), changed }
          : { kind: "setback", cause: goal };
    }
    ask({ op: "repair", unique: goal === "unique" }, propose);
  }

  /** @param {Pick<Listing, "walks" | "complete">} listing @param {number} at */
  function compare({ walks, complete }, at) {
    const { rival, shared } = closestRival(walks, at);
    const other = walks.length > 1 && replay(board.value, walks[rival]);
    study.value =
      other && solving.adopt(walks[at], "listed")
        ? { kind: "comparison", walks, complete, at, rival, shared, fork: other.stops[Math.max(shared, 0)] }
        : { kind: "setback", cause: "solutions" };
  }

  const proposal = computed(() => (study.value?.kind === "proposal" ? study.value : null));

  return {
    study,
    proposal,
    busy: job.busy,
    settled: job.settled,
    repair,
    compare,
    close,

    accept() {
      const mended = proposal.value?.board;
      drop();
      if (mended) editor.edit(() => mended);
    },

    findStarts: () =>
      ask({ op: "starts" }, (/** @type {Omit<Starts, "kind">} */ { good, undecided }) => {
        study.value = { kind: "starts", good, undecided };
      }),

    listSolutions: () =>
      ask({ op: "solutions", limit: MOST_COMPARED }, (/** @type {Listing} */ listing) => compare(listing, 0)),
  };
}
