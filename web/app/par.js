/** @import {Solver} from "../solver/client.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Play} from "./play.js" */
/** @import {Solved, Solving} from "./solving.js" */
import { computed, signal } from "@preact/signals";
import { createJob, toWire } from "./job.js";

const PAR_SECONDS = 5;

/**
 * After a win on Full Board, the fewest moves that the solver can find, to compare with.
 * @param {Editor} editor @param {Play} play @param {Pick<Solving, "searching">} solving @param {Pick<Solver, "ask">} solver
 */
export function createPar({ board, mode }, play, solving, solver) {
  /** `moves` is Infinity when the search found no walk. */
  const par = signal(/** @type {{moves: number, proved: boolean} | null} */ (null));
  const job = createJob(solver);
  const giveUp = () => (par.value = { moves: Infinity, proved: false });

  /** @param {Solved} result */
  function receive({ status, moves, optimal }) {
    if (status === "solved") par.value = { moves: moves.length, proved: optimal };
    else giveUp();
  }

  board.subscribe(() => (par.value = null));
  computed(() => {
    const due = mode.value === "play" && board.value.puzzle === "slide" && play.won.value;
    return due && !par.value && !solving.searching.value ? board.value : null;
  }).subscribe((won) => {
    if (won) job.run({ op: "solve", board: toWire(won), time_limit: PAR_SECONDS }, receive, giveUp);
    else job.cancel();
  });

  return par;
}
