/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Route} from "../model/rules.js" */
import { batch, signal } from "@preact/signals";
import { clamp } from "../model/camera.js";
import { createAnimator, prefersStillness } from "./motion.js";

const SLOWEST_MOVE_MS = 380;
const LONGEST_PLAY_MS = 12_000;
const STEP_MS = 220;

/**
 * Plays each new solution once, and then on request.
 * @param {ReadonlySignal<Route | null>} solution @param {() => number} known how many of its moves need no showing
 */
export function createPlayback(solution, known) {
  /** Moves made, with the share of the one under way. */
  const position = signal(0);
  /** The move made last or under way, from 1. */
  const step = signal(0);
  const playing = signal(false);
  const { animate, halt } = createAnimator();

  const length = () => solution.value?.walk.moves.length ?? 0;

  /** @param {number} target */
  function seek(target) {
    halt();
    batch(() => {
      playing.value = false;
      position.value = step.value = clamp(target, 0, length());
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
    const total = length();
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

  solution.subscribe(() => {
    seek(length());
    if (prefersStillness() || known() >= length()) return;
    seek(known());
    play();
  });

  return { position, step, playing, seek, stepBy, play, pause: () => stepBy(0) };
}
