// The lines of a route, in the units of shapes.js.

/** @typedef {[row: number, col: number]} Spot  Anywhere on the board, also between the centres of cells. */

/** Degrees clockwise from up.
 * @type {Record<string, number>} */
export const ANGLES = { U: 0, R: 90, D: 180, L: 270 };

/** @param {Spot} spot */
export function xy(spot) {
  // Not toFixed, which stalls the page on a walk of 30,000 moves.
  return `${Math.round(spot[1] * 1000) / 1000} ${Math.round(spot[0] * 1000) / 1000}`;
}

/** Puts a drawing that points up on a spot.
 * @param {Spot} spot @param {number} angle @param {number} scale */
export function pose(spot, angle = 0, scale = 1) {
  return `translate(${xy(spot)}) rotate(${angle}) scale(${scale})`;
}

/** @param {Spot} from @param {Spot} to @param {number} share @returns {Spot} */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Spot} from @param {Spot} to */
export function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** @param {number} share */
export function eased(share) {
  return share * share * (3 - 2 * share);
}

/** @param {Spot} tip @param {Spot} from @param {number} size */
export function chevron(tip, from, size) {
  const [row, col] = between(tip, from, size / distance(tip, from));
  const [down, across] = [row - tip[0], col - tip[1]];
  return `M${xy([row + across, col - down])}L${xy(tip)}L${xy([row - across, col + down])}`;
}
