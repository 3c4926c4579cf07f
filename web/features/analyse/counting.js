/** @import {Facts, Grade} from "../../session/knowledge.js" */
import { computed, effect } from "@preact/signals";
import { isLarge } from "../../model/board.js";
import { solutionRoute } from "../../model/rules.js";
import { toWire } from "../../puzzles/index.js";
import { solutionIn } from "../../session/activity.js";
import { perSession } from "../../session/context.js";
import { isSettled } from "../../session/knowledge.js";

/** @typedef {{walks: Walk[], complete: boolean, reason: Reason | null}} Listing */

const SLOT = "count";
const DEBOUNCE_MS = 40;
/** A count of solutions goes no further. */
export const MOST_COUNTED = 100;
/** Where nobody asked, a count may not drain a battery. */
const SECONDS = { drawing: 3, solved: 20, asked: 60 };
/** On a larger board a count after Solve would repeat seconds of solving, and seldom end. */
const MOST_COUNTED_CELLS = 10_000;

/** @param {Board} board @param {Listing} listing @returns {Facts} */
function toFacts(board, { walks, complete, reason }) {
  if (walks.length > 1) return { count: "several" };
  if (!complete) return { count: walks.length > 0 ? "some" : "unknown" };
  if (walks.length === 0)
    return { count: "none", answer: reason ? { status: "unsolvable", reason } : undefined };
  const route = solutionRoute(board, walks[0]);
  if (!route) throw new Error("The solver's walk does not solve the board.");
  // The only solution is the shortest too, so Solve has nothing left to ask.
  return { count: "one", answer: { status: "solved", route, proof: "shortest" } };
}

/** Counts the solutions of a board that is being drawn or has been solved, and rates an only one. */
export const countingOf = perSession(({ board, place, activity, known, learn, jobs, solverState }) => {
  const answer = computed(() => (activity.value?.kind === "answer" ? activity.value.answer : null));
  const isProved = computed(() => answer.value?.status === "solved" && answer.value.proof === "shortest");
  const isDrawn = computed(() => place.value.screen === "draw" && !isLarge(board.value));
  const isOutOfSight = computed(() => !isDrawn.value && !isProved.value);
  // Whoever pressed Stop does not want the next search to begin.
  const isStopped = computed(() =>
    answer.value?.status === "solved" ? answer.value.proof === "stopped" : answer.value?.status === "unknown",
  );
  const isResting = computed(() => isOutOfSight.value || isStopped.value || Boolean(activity.value?.stop));

  /** @param {number} seconds */
  async function count(seconds) {
    const counted = board.value;
    const unasked = seconds !== SECONDS.asked;
    const request = { op: "solutions", board: toWire(counted), limit: 2, time_limit: seconds };
    const found = await jobs
      .ask(request, { scope: "board", slot: SLOT, unasked, paused: unasked ? isResting : isOutOfSight })
      .then((listing) => toFacts(counted, listing))
      .catch(() => /** @type {Facts} */ ({ count: "unknown", countFailed: true }));
    learn(counted, { countFailed: false, ...found, countedSeconds: seconds });
  }

  /** @param {Walk} walk */
  async function rate(walk) {
    const rated = board.value;
    const request = { op: "difficulty", board: toWire(rated), walk, time_limit: SECONDS.drawing };
    /** @type {Grade | null} */
    const grade = await jobs
      .ask(request, { scope: "board", slot: SLOT, unasked: true, paused: isResting })
      .catch(() => null);
    learn(rated, { grade });
  }

  async function countAll() {
    const counted = board.value;
    const request = {
      op: "count",
      board: toWire(counted),
      limit: MOST_COUNTED + 1,
      time_limit: SECONDS.drawing,
    };
    /** @type {Facts["total"]} */
    const total = await jobs
      .ask(request, { scope: "board", slot: SLOT, unasked: true, paused: isResting })
      .catch(() => null);
    learn(counted, { total });
  }

  /** The work that would add to what is known. */
  function nextWork() {
    const { count: found, countedSeconds = 0, grade, total, answer: only } = known.value;
    const isWorthMore = isProved.value && board.value.cells.length <= MOST_COUNTED_CELLS;
    const seconds = isWorthMore ? SECONDS.solved : isDrawn.value ? SECONDS.drawing : 0;
    if (!isSettled(found)) return countedSeconds < seconds && (() => count(seconds));
    if (found === "several") return total === undefined && isDrawn.value && countAll;
    return (
      found === "one" && grade === undefined && only?.status === "solved" && (() => rate(only.route.walk))
    );
  }

  effect(() => {
    const work = solverState.value.phase === "ready" && !isResting.value && !jobs.isBusy(SLOT) && nextWork();
    const timer = work ? setTimeout(work, DEBOUNCE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  return {
    isBusy: computed(() => jobs.isBusy(SLOT) && !isStopped.value),

    /** What can be said of the board now, as the end of a key of strings. */
    verdict() {
      const { count: found, countFailed, countedSeconds } = known.value;
      const { phase } = solverState.value;
      // No cell to visit, or the start alone.
      if (board.value.cells.indexOf(1) === board.value.cells.lastIndexOf(1)) return "blank";
      if (found && found !== "unknown") return found;
      if (solutionIn(activity.value)) return "some";
      if (countFailed || phase === "failed") return "noSolver";
      if (countedSeconds || isStopped.value) return "unknown";
      return phase === "loading" ? "loading" : "checking";
    },

    lookLonger: () => count(SECONDS.asked),

    stop() {
      learn(board.value, { countedSeconds: SECONDS.asked });
      jobs.cancel(SLOT);
    },
  };
});
