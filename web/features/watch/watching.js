// The teaching search, a few positions at a time. The solver keeps nothing between two requests, and the page one position.

import { computed, signal } from "@preact/signals";
import { clamp } from "../../model/camera.js";
import { toWire } from "../../puzzles/index.js";

/**
 * @typedef {Walk & {reason: Reason | null}} Position
 * @typedef {Record<string, number>} Cuts  How many positions each rule ended.
 * @typedef {{status: "solved" | "unsolvable" | "unknown", nodes: number, cuts: Cuts}} Tally
 * @typedef {{status: Tally["status"] | "failed", nodes: number, now: Position | null, before: Position | null}} Progress
 * @typedef {{rule: string, total: Tally | undefined, saved: number | null}} Stage
 *   The search that has this rule and those before it: its whole size, and how many positions the rule saves.
 * @typedef {ReturnType<typeof createWatch>} Watch
 * @typedef {Activity & {kind: "watch", watch: Watch}} Watching
 */

/** Positions a second. */
export const SPEEDS = [1, 3, 10, 30, 300, Infinity];
/** A count stops here, so that the chart never keeps the solver for long. */
export const MOST_COUNTED = 20_000;
const COUNT_SECONDS = 4;
const FRAME_MS = 60;
const STEPS = "watch";
const CHART = "chart";

/** @type {Progress} */
const BEGINNING = { status: "unknown", nodes: 0, now: null, before: null };

/** @param {Session} session */
export function createWatch(session) {
  const { jobs } = session;
  const board = toWire(session.board.value);
  const progress = signal(BEGINNING);
  /** The puzzle's rules in order, once the solver has named them. The first, `stuck`, is plain backtracking. */
  const rules = signal(/** @type {string[]} */ ([]));
  /** The place of the last rule that the watched search uses. */
  const stage = signal(0);
  /** The whole search at each stage. */
  const totals = signal(/** @type {Tally[]} */ ([]));
  const speed = signal(1);
  const playing = signal(false);
  /** How many positions the solver gets through in a frame. */
  let pace = 20;
  /** What a request costs however few it asks for: finding its place again, and waiting behind the chart. */
  let overhead = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @type {() => boolean} */
  const isShown = () => session.current("watch")?.watch === watch;

  /** @param {boolean} plays */
  function setPlaying(plays) {
    clearTimeout(timer);
    jobs.cancel(STEPS);
    playing.value = plays;
    if (isShown()) session.advance({ kind: "watch", watch, stop: plays ? pause : undefined });
  }

  const pause = () => setPlaying(false);

  /**
   * The rules that a stage leaves out. The solver names them in answer to a search of one position.
   * @param {number} at
   * @param {string} slot
   */
  async function leftOut(at, slot) {
    if (rules.value.length === 0) {
      /** @type {Tally} */
      const { cuts } = await jobs.ask(
        { op: "trace", board, without: [], limit: 1 },
        { scope: "activity", slot },
      );
      rules.value = ["stuck", ...Object.keys(cuts).filter((rule) => rule !== "stuck")];
    }
    return rules.value.slice(at + 1);
  }

  /** @param {number} count */
  async function advance(count) {
    const { now, nodes } = progress.value;
    const after = now && { start: now.start, moves: now.moves };
    /** @type {(Tally & {positions: Position[]}) | null} */
    const reply = await leftOut(stage.value, STEPS)
      .then((without) =>
        jobs.ask(
          { op: "trace_steps", board, without, after, count, keep: 2 },
          { scope: "activity", slot: STEPS },
        ),
      )
      .catch(() => null);
    const [before = null, latest = null] = [progress.value.before, now, ...(reply?.positions ?? [])].slice(
      -2,
    );
    progress.value = {
      status: reply?.status ?? "failed",
      nodes: nodes + (reply?.nodes ?? 0),
      now: latest,
      before,
    };
    if (progress.value.status === "solved") session.noteHelp("solution");
    if (progress.value.status !== "unknown") pause();
  }

  async function frame() {
    if (!isShown()) return;
    const [began, perSecond] = [performance.now(), SPEEDS[speed.value]];
    const count = clamp(Math.round((perSecond * FRAME_MS) / 1000), 1, pace);
    await advance(count);
    const spent = performance.now() - began;
    if (count <= 2 || spent < overhead) overhead = spent;
    if (count === pace) pace = Math.ceil(pace * clamp(Math.max(FRAME_MS, 2 * overhead) / spent, 0.5, 2));
    if (playing.value) timer = setTimeout(frame, (1000 * count) / perSecond - spent);
  }

  /** Counts the whole search at each stage. If the solver fails, the card says so when it steps. */
  async function chart() {
    try {
      do {
        const without = await leftOut(totals.value.length, CHART);
        const request = { op: "trace", board, without, limit: MOST_COUNTED, time_limit: COUNT_SECONDS };
        const total = await jobs.ask(request, { scope: "activity", slot: CHART });
        totals.value = [...totals.value, total];
      } while (totals.value.length < rules.value.length);
    } catch {
      // The bars that are left stay uncounted.
    }
  }

  function restart() {
    pause();
    progress.value = BEGINNING;
  }

  function play() {
    if (progress.value.status !== "unknown") restart();
    setPlaying(true);
    frame();
  }

  const watch = {
    progress,
    speed: computed(() => speed.value),
    /** @param {number} next */
    setSpeed: (next) => (speed.value = next),
    playing,
    play,
    pause,
    restart,
    chart,

    step() {
      if (playing.value || !jobs.isBusy(STEPS)) {
        pause();
        if (progress.value.status === "unknown") advance(1);
      }
    },

    /** @returns {Stage[]} */
    stages: () =>
      rules.value.map((rule, at) => {
        const [before, total] = [totals.value[at - 1], totals.value[at]];
        const areWhole = [before, total].every((each) => each && each.status !== "unknown");
        return { rule, total, saved: areWhole ? before.nodes - total.nodes : null };
      }),

    stage: computed(() => stage.value),

    /**
     * Watches another stage, from its beginning.
     * @param {number} at
     */
    setStage(at) {
      const wasPlaying = playing.value;
      restart();
      stage.value = at;
      if (wasPlaying) play();
    },
  };
  return watch;
}
