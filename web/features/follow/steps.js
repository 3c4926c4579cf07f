import { computed, signal } from "@preact/signals";
import { sameCell } from "../../model/board.js";
import { clamp } from "../../model/camera.js";
import { crc32, encodeLink } from "../../model/link.js";

const KEY = "followed";

/**
 * How many moves of a solution have been made. It outlasts the tab, which a phone may drop while the game is in front.
 * @param {Session} session @param {Route} route
 */
export function createFollowing({ saved, board, place }, { walk }) {
  const of = crc32(encodeLink(board.value, walk));
  const kept = saved.recall(KEY);
  /** @param {number} wanted */
  const within = (wanted) => clamp(Number(wanted) || 0, 0, walk.moves.length);
  /** The present one last. */
  const visited = signal([within(kept?.of === of ? kept.step : place.value.step)]);
  const step = computed(() => visited.value[visited.value.length - 1]);

  /** @param {number[]} steps */
  function set(steps) {
    visited.value = steps;
    saved.remember(KEY, { of, step: step.value });
  }

  return {
    step,
    /** @param {number} wanted */
    goTo: (wanted) => within(wanted) === step.value || set([...visited.value, within(wanted)]),
    canUndo: () => visited.value.length > 1 || step.value > 0,
    /** To where it was before the last touch, or else one move back. */
    undo: () => set(visited.value.length > 1 ? visited.value.slice(0, -1) : [within(step.value - 1)]),
  };
}

/** @param {Cell} cell @param {Cell} from @param {Cell} to */
function isBetween(cell, from, to) {
  return cell.every((line, axis) => (line - from[axis]) * (line - to[axis]) <= 0);
}

/**
 * How many moves are made at this cell of the route, or null if it is not on it. Between two stops, that move is next.
 * @param {Cell[]} stops @param {Cell} cell @param {number} now  Where moves cross, the one nearest to this counts.
 */
export function stepAt(stops, cell, now) {
  const stop = stops.findIndex((each) => sameCell(each, cell));
  if (stop >= 0) return stop;
  const passing = [...stops.keys()].filter(
    (at) => at + 1 < stops.length && isBetween(cell, stops[at], stops[at + 1]),
  );
  return passing.sort((a, b) => Math.abs(a - now) - Math.abs(b - now))[0] ?? null;
}
