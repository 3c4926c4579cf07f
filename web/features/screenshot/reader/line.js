// Whether some cells are one unbranched line from the piece, as a trail is.

import { besides } from "./roles.js";
import { apart, PATCH, toneAt } from "./tones.js";

/** How much a thin line stands out from the ground on both its sides. */
const FAINTEST_LINE = 2.5;
/** The search for a trail's order gives up after this many steps. */
const PATIENCE = 100_000;

/**
 * The cells that a thin line joins to a neighbour, from centre to centre.
 * @param {Float32Array[]} patches @param {number} cols
 */
export function linedCells(patches, cols) {
  const centre = (PATCH * PATCH) >> 1;
  /** @param {number} cell @param {number} along @param {number} aside */
  const hasArm = (cell, along, aside) =>
    [1, 2].every((far) => {
      const [left, middle, right] = [-aside, 0, aside].map((step) =>
        toneAt(patches[cell], centre + far * along + step),
      );
      return apart(middle, left) + apart(middle, right) - apart(left, right) > 2 * FAINTEST_LINE;
    });
  const lined = new Set(/** @type {number[]} */ ([]));
  for (const cell of patches.keys()) {
    const [, below, , after] = besides(cell, cols);
    if (patches[below] && hasArm(cell, PATCH, 1) && hasArm(below, -PATCH, 1)) lined.add(cell).add(below);
    if (patches[after] && hasArm(cell, 1, PATCH) && hasArm(after, -1, PATCH)) lined.add(cell).add(after);
  }
  return [...lined];
}

/**
 * The cells of a trail with only one neighbour in it. A line has one at most, apart from its head.
 * @param {number} head @param {Set<number>} trail @param {number} cols
 */
export const endsOf = (head, trail, cols) =>
  [...trail].filter(
    (cell) => besides(cell, cols).filter((next) => next === head || trail.has(next)).length < 2,
  );

/**
 * Where the trail began, if it can be played so that each move runs on until a wall or the trail stops it.
 * @param {number} head @param {Set<number>} trail @param {Set<number>} floor @param {number} cols
 */
export function beginningOf(head, trail, floor, cols) {
  const ahead = new Set(trail).add(head);
  let patience = PATIENCE;

  /** Whether moves from this cell can cover all that is ahead, and the head last.
   * @param {number} from @returns {boolean} */
  function reachesHead(from) {
    if (!ahead.has(head)) return ahead.size === 0 && from === head;
    return [0, 1, 2, 3].some((side) => {
      const run = [];
      let next = besides(from, cols)[side];
      for (; patience-- > 0 && ahead.delete(next); next = besides(next, cols)[side]) run.push(next);
      const isPlayed = run.length > 0 && !floor.has(next) && reachesHead(run[run.length - 1]);
      for (const cell of run) ahead.add(cell);
      return isPlayed;
    });
  }

  const ends = endsOf(head, trail, cols);
  return (ends.length > 0 ? ends : [...trail]).find((first) => {
    ahead.delete(first);
    const isFirst = reachesHead(first);
    ahead.add(first);
    return isFirst;
  });
}
