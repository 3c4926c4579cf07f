/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board, Walk} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {Difficulty} from "./generating.js" */
/** @import {Reason} from "./solving.js" */
import { computed, signal } from "@preact/signals";
import { createJob, toWire } from "./job.js";

/**
 * @typedef {{walks: Walk[], complete: boolean, reason: Reason | null}} Listing
 * @typedef {object} Verdict
 * @property {"none" | "one" | "several" | "some" | "unknown"} count  "some" is one at least.
 * @property {Reason | null} [reason]  Why there is none.
 * @property {Difficulty} [difficulty]
 */

const DEBOUNCE_MS = 200;
/** Nobody asked, so it may not drain a battery. */
const UNASKED_SECONDS = 3;
const ASKED_SECONDS = 60;

/** @param {Listing} listing @returns {Verdict} */
function toVerdict({ walks, complete, reason }) {
  if (walks.length > 1) return { count: "several" };
  if (walks.length === 1) return { count: complete ? "one" : "some" };
  return complete ? { count: "none", reason } : { count: "unknown" };
}

/**
 * How many solutions the board has, worked out after each change for as long as `idle` holds.
 * @param {ReadonlySignal<Board>} board @param {ReadonlySignal<boolean>} idle @param {Pick<Solver, "ask">} solver
 */
export function createVerdict(board, idle, solver) {
  const latest = signal(/** @type {{board: Board, verdict: Verdict} | null} */ (null));
  const verdict = computed(() => (latest.value?.board === board.value ? latest.value.verdict : null));
  const job = createJob(solver);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {Verdict} found */
  function show(found) {
    latest.value = { board: board.value, verdict: found };
  }

  /** @param {Listing} listing */
  function receive(listing) {
    const found = toVerdict(listing);
    show(found);
    if (found.count !== "one") return;
    job.run(
      { op: "difficulty", board: toWire(board.value), walk: listing.walks[0], time_limit: UNASKED_SECONDS },
      (/** @type {{difficulty?: Difficulty}} */ { difficulty }) => show({ ...found, difficulty }),
      () => show(found),
    );
  }

  /** @param {number} seconds */
  function check(seconds) {
    const request = { op: "solutions", board: toWire(board.value), limit: 2, time_limit: seconds };
    job.run(request, receive, () => show(verdict.value ?? { count: "unknown" }));
  }

  computed(() => idle.value && board.value).subscribe((due) => {
    clearTimeout(timer);
    job.cancel();
    if (due && !verdict.value) timer = setTimeout(() => check(UNASKED_SECONDS), DEBOUNCE_MS);
  });

  return { verdict, busy: job.busy, stop: job.cancel, lookLonger: () => check(ASKED_SECONDS) };
}
