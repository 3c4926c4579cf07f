// The large boards on show, and the search on one of them.

/** @import {Reason} from "../../board/wording.js" */
/** @import {Board, Cell} from "../../model/board.js" */
/** @import {Route} from "../../model/rules.js" */
/** @import {Activity} from "../../session/activity.js" */
/** @import {Progress} from "../../solver/client.js" */
import { batch, computed, signal, untracked } from "@preact/signals";
import { solutionRoute } from "../../model/rules.js";
import { toWire } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";
import { SolverFailure } from "../../solver/errors.js";
import { mostMemory } from "../../solver/memory.js";
import { createKeeper } from "./keeping.js";

/**
 * @typedef {"memory" | "crashed" | "killed" | "noSolver"} Setback
 * @typedef {{status: "solved", route: Route} | {status: "unsolvable", reason: Reason} | {status: "unknown", setback: Setback}} Answer
 * @typedef {{board: Board, answer?: Answer}} Level
 * @typedef {{levels: Level[], at: number, name?: string}} Shown
 * @typedef {{status: string, start: Cell, moves: string, reason: Reason}} Solved
 */

const SECONDS_BETWEEN_PICTURES = 0.5;

/** @param {Board} board @param {Solved} result @returns {Answer} */
function toAnswer(board, { status, start, moves, reason }) {
  if (status === "unsolvable") return { status, reason };
  // There is no time limit, so only memory leaves it unknown.
  if (status !== "solved") return { status: "unknown", setback: "memory" };
  const route = solutionRoute(board, { start, moves });
  return route ? { status, route } : { status: "unknown", setback: "crashed" };
}

/** @param {any} error @returns {Answer} */
function toSetback(error) {
  const didNotStart = error instanceof SolverFailure && error.stage === "start";
  return {
    status: "unknown",
    setback: didNotStart ? "noSolver" : error.kind === "out_of_memory" ? "memory" : "crashed",
  };
}

export const viewingOf = perSession(({ activity, begin, jobs, tab }) => {
  const keeper = createKeeper(tab);
  const shown = signal(/** @type {Shown | null} */ (null));
  const level = computed(() => shown.value?.levels[shown.value.at]);
  /** Null unless a search is running or resting. */
  const search = signal(/** @type {Pick<Progress, "settled" | "cells"> | null} */ (null));
  const paused = signal(false);
  const isSolving = computed(() => search.value !== null && !paused.value);
  const mark = () => shown.value && keeper.mark(shown.value.at, isSolving.value);

  /** @param {Shown} from @param {Answer} answer @returns {Shown} */
  function answered(from, answer) {
    return { ...from, levels: from.levels.with(from.at, { ...from.levels[from.at], answer }) };
  }

  function endSearch() {
    jobs.cancel("large");
    search.value = null;
    mark();
  }

  /** The search rests, also while the desk is on show. */
  function stop() {
    paused.value = true;
    mark();
  }

  /** A stopped search goes on from where it was. */
  async function solve() {
    const from = shown.value;
    const isResumed = search.value !== null;
    batch(() => {
      paused.value = false;
      search.value ??= { settled: null };
    });
    mark();
    if (isResumed || !from) return;
    const { board } = from.levels[from.at];
    const request = {
      op: "solve",
      board: toWire(board),
      any: true,
      cells_every: SECONDS_BETWEEN_PICTURES,
      memory_limit: mostMemory(),
    };
    /** @param {Progress} progress */
    const onProgress = ({ settled, cells = search.value?.cells }) => (search.value = { settled, cells });
    const answer = await jobs
      .ask(request, { scope: "page", slot: "large", paused, onProgress })
      .then((/** @type {Solved} */ result) => toAnswer(board, result), toSetback);
    const next = answered(from, answer);
    batch(() => {
      shown.value = next;
      endSearch();
    });
    if (answer.status === "solved") keeper.keep(next);
  }

  function recall() {
    const kept = keeper.recall();
    return kept && keeper.wasKilled() ? answered(kept, { status: "unknown", setback: "killed" }) : kept;
  }

  /** @param {Activity | null} now */
  function follow(now) {
    const opened = now?.kind === "large" ? now.opened : undefined;
    if (opened) shown.value = { levels: opened.boards.map((board) => ({ board })), at: 0, name: opened.name };
    else if (now?.kind === "large") shown.value ??= recall();
    if (opened && shown.value) {
      endSearch();
      keeper.keep(shown.value);
    } else stop();
    if (opened?.solvesAtOnce) solve();
    if (now?.kind === "large" && !shown.value) begin(null);
  }

  activity.subscribe((now) => untracked(() => follow(now)));

  return {
    shown,
    level,
    search,
    isSolving,
    solve,

    stop,

    /** The tab is left in good order, so its search was not what ended it. */
    leave: () => shown.value && keeper.mark(shown.value.at, false),

    /** What can be shown again, if anything. */
    last: () => shown.value ?? keeper.peek(),

    /** @param {number} steps */
    turn(steps) {
      if (!shown.value) return;
      const { at, levels } = shown.value;
      batch(() => {
        shown.value = { ...shown.value, levels, at: (at + steps + levels.length) % levels.length };
        endSearch();
      });
    },
  };
});
