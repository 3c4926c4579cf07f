/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board, Walk} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {Difficulty} from "./generating.js" */
/** @import {Answer, Reason} from "./solving.js" */
import { computed, signal } from "@preact/signals";
import { createJob, toWire } from "./job.js";

/**
 * @typedef {{walks: Walk[], complete: boolean, reason: Reason | null}} Listing
 * @typedef {object} Verdict
 * @property {"none" | "one" | "several" | "some" | "unknown"} count  "some" is one at least.
 * @property {Reason | null} [reason]  Why there is none.
 * @property {Walk} [walk]  The only solution, until it has been rated.
 * @property {Difficulty} [difficulty]
 * @property {boolean} [failed]  The solver broke down in the count.
 */

const DEBOUNCE_MS = 200;
/** Nobody asked, so it may not drain a battery. */
const UNASKED_SECONDS = 3;
const ASKED_SECONDS = 60;

/** @param {Listing} listing @returns {Verdict} */
function toVerdict({ walks, complete, reason }) {
  if (walks.length > 1) return { count: "several" };
  if (walks.length === 1) return complete ? { count: "one", walk: walks[0] } : { count: "some" };
  return complete ? { count: "none", reason } : { count: "unknown" };
}

/** What an answer to Solve proves about the count. @param {Answer | null} answer @returns {Verdict | null} */
function impliedBy(answer) {
  if (answer?.status === "unsolvable") return { count: "none", reason: answer.reason };
  if (answer?.status !== "solved") return null;
  return { count: answer.unique === null ? "some" : answer.unique ? "one" : "several" };
}

/** @param {Verdict["count"]} count */
export function isUnsettled(count) {
  return count === "some" || count === "unknown";
}

/**
 * How many solutions the board has, worked out after each change for as long as `idle` holds.
 * @param {ReadonlySignal<Board>} board @param {ReadonlySignal<Answer | null>} answer
 * @param {ReadonlySignal<boolean>} idle @param {Pick<Solver, "ask">} solver
 */
export function createVerdict(board, answer, idle, solver) {
  const counted = signal(/** @type {Verdict | null} */ (null));
  /** Outlives the answer that it came from. */
  const implied = signal(/** @type {Verdict | null} */ (null));
  const verdict = computed(() =>
    counted.value && isUnsettled(counted.value.count) && implied.value ? implied.value : counted.value,
  );
  const job = createJob(solver);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  board.subscribe(() => {
    job.cancel();
    counted.value = implied.value = null;
  });
  answer.subscribe((latest) => {
    const known = implied.value;
    if (!known || isUnsettled(known.count)) implied.value = impliedBy(latest) ?? known;
  });

  function rate() {
    const { walk, ...found } = counted.value ?? { count: "unknown" };
    if (!walk) return;
    job.run(
      { op: "difficulty", board: toWire(board.value), walk, time_limit: UNASKED_SECONDS },
      (/** @type {{difficulty: Difficulty}} */ { difficulty }) => (counted.value = { ...found, difficulty }),
      () => (counted.value = found),
    );
  }

  /** @param {Listing} listing */
  function receive(listing) {
    const found = toVerdict(listing);
    counted.value = found.count === "unknown" ? { count: counted.value?.count ?? "unknown" } : found;
    rate();
  }

  /** @param {number} seconds */
  function check(seconds) {
    const request = { op: "solutions", board: toWire(board.value), limit: 2, time_limit: seconds };
    job.run(
      request,
      receive,
      () => (counted.value = { count: counted.value?.count ?? "unknown", failed: true }),
    );
  }

  computed(() => idle.value && board.value).subscribe((due) => {
    clearTimeout(timer);
    job.cancel();
    if (due) timer = setTimeout(() => (counted.value ? rate() : check(UNASKED_SECONDS)), DEBOUNCE_MS);
  });

  return { verdict, idle, busy: job.busy, stop: job.cancel, lookLonger: () => check(ASKED_SECONDS) };
}
