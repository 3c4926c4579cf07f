// The teaching search, a few positions at a time. The solver keeps nothing between two requests, and the page one position.

import { batch, computed, signal } from "@preact/signals";
import { clamp } from "../../model/camera.js";
import { toWire } from "../../puzzles/index.js";

/**
 * @typedef {Walk & {reason: Reason | null}} Position
 * @typedef {Record<string, number>} Cuts  How many positions each rule ended.
 * @typedef {{status: "solved" | "unsolvable" | "unknown", nodes: number, cuts: Cuts}} Tally
 * @typedef {Omit<Tally, "status"> & {status: Tally["status"] | "failed", now: Position | null, before: Position | null}} Progress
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
const BEGINNING = { status: "unknown", nodes: 0, cuts: {}, now: null, before: null };

/** @param {Session} session */
export function createWatch(session) {
  const { jobs } = session;
  const board = toWire(session.board.value);
  const progress = signal(BEGINNING);
  /** The rules that are switched off. */
  const without = signal(/** @type {string[]} */ ([]));
  /** The puzzle's rules that have a switch, once the solver has named them. */
  const rules = signal(/** @type {string[]} */ ([]));
  /** Whole searches, by the rules that they leave out. */
  const totals = signal(/** @type {Record<string, Tally | undefined>} */ ({}));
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

  /** @param {number} count */
  async function advance(count) {
    const { now, nodes, cuts } = progress.value;
    const after = now && { start: now.start, moves: now.moves };
    /** @type {(Tally & {positions: Position[]}) | null} */
    const reply = await jobs
      .ask(
        { op: "trace_steps", board, without: without.value, after, count, keep: 2 },
        { scope: "activity", slot: STEPS },
      )
      .catch(() => null);
    const [before = null, latest = null] = [progress.value.before, now, ...(reply?.positions ?? [])].slice(
      -2,
    );
    const added = Object.entries(reply?.cuts ?? cuts).map(([rule, more]) => [
      rule,
      (cuts[rule] ?? 0) + (reply ? more : 0),
    ]);
    progress.value = {
      status: reply?.status ?? "failed",
      nodes: nodes + (reply?.nodes ?? 0),
      cuts: Object.fromEntries(added),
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

  /** @param {string[]} off */
  const totalWithout = (off) => totals.value[[...off].sort().join()];
  /** The rules that are off after switching these.
   * @param {string[]} group @param {boolean} on */
  const switched = (group, on) => [
    ...without.value.filter((each) => !group.includes(each)),
    ...(on ? [] : group),
  ];

  /** @param {string[]} off */
  async function count(off) {
    const request = { op: "trace", board, without: off, limit: MOST_COUNTED, time_limit: COUNT_SECONDS };
    /** @type {Tally | null} */
    const total =
      totalWithout(off) ?? (await jobs.ask(request, { scope: "activity", slot: CHART }).catch(() => null));
    if (!total) return;
    batch(() => {
      totals.value = { ...totals.value, [[...off].sort().join()]: total };
      rules.value = Object.keys(total.cuts).filter((rule) => rule !== "stuck");
    });
  }

  /** What has a switch: all rules together, and then each. */
  const groups = () => (rules.value.length > 0 ? [rules.value, ...rules.value.map((rule) => [rule])] : []);

  /** The search as it is set, and as it would be with each switch the other way. */
  async function chart() {
    jobs.cancel(CHART);
    await count(without.value);
    for (const group of groups()) for (const on of [false, true]) await count(switched(group, on));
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

    /** For each switch, the whole search with it on and off, the others being as they are set. */
    comparisons: () =>
      groups().map((group) => ({
        group,
        isOn: group.every((rule) => !without.value.includes(rule)),
        isOff: group.every((rule) => without.value.includes(rule)),
        on: totalWithout(switched(group, true)),
        off: totalWithout(switched(group, false)),
      })),

    /** Switches rules, and starts the search again so that its counts stay true.
     * @param {string[]} group @param {boolean} on */
    setRules(group, on) {
      const wasPlaying = playing.value;
      restart();
      without.value = switched(group, on);
      chart();
      if (wasPlaying) play();
    },
  };
  return watch;
}
