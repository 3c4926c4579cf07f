import { batch, signal } from "@preact/signals";
import { clamp } from "../model/camera.js";
import { createAnimator, prefersStillness } from "../platform/motion.js";

const SLOWEST_MOVE_MS = 380;
const LONGEST_PLAY_MS = 12_000;
const STEP_MS = 220;

/** @typedef {ReturnType<typeof createPlayback>} Playback */

/** @type {WeakMap<Route, Playback>} */
const playbacks = new WeakMap();

/** Where a route is shown up to: at first, its end. The board and the card share it.
 * @param {Route} route */
export function playbackOf(route) {
  const playback = playbacks.get(route) ?? createPlayback(route.walk.moves.length);
  playbacks.set(route, playback);
  return playback;
}

/** @param {number} total */
function createPlayback(total) {
  /** Moves made, with the share of the one under way. */
  const position = signal(total);
  /** The move made last or under way, from 1. */
  const step = signal(total);
  const playing = signal(false);
  const { animate, halt } = createAnimator();

  /** @param {number} target */
  function seek(target) {
    halt();
    batch(() => {
      playing.value = false;
      position.value = step.value = clamp(target, 0, total);
    });
  }

  /** @param {number} moves */
  function stepBy(moves) {
    const from = position.value;
    seek(step.value + moves);
    if (prefersStillness()) return;
    position.value = from;
    animate(STEP_MS, (share) => {
      position.value = from * (1 - share) + step.value * share;
    });
  }

  function play() {
    if (total === 0) return;
    if (step.value === total) seek(0);
    const from = position.value;
    const snap = prefersStillness() ? Math.floor : Number;
    playing.value = true;
    animate((total - from) * Math.min(SLOWEST_MOVE_MS, LONGEST_PLAY_MS / total), (share) => {
      position.value = snap(from * (1 - share) + total * share);
      step.value = Math.ceil(position.value);
      playing.value = share < 1;
    });
  }

  /** Plays a new solution once.
   * @param {number} known how many of its moves need no showing */
  function introduce(known = 0) {
    if (prefersStillness() || known >= total) return;
    seek(known);
    play();
  }

  /** Where a person has left it, or else 0. */
  const pausedAt = () => (playing.value || step.value === total ? 0 : step.value);

  return { pausedAt, total, position, step, playing, seek, stepBy, play, introduce, pause: () => stepBy(0) };
}
