// The lines of a route, in the units of shapes.js.

/** @import {Cell} from "../../model/board.js" */

/** @typedef {[row: number, col: number]} Spot  Anywhere on the board, also between the centres of cells. */

/** Degrees clockwise from up. @type {Record<string, number>} */
export const ANGLES = { U: 0, R: 90, D: 180, L: 270 };

/** @param {Spot} spot */
function xy(spot) {
  // Not toFixed, which stalls the page on a walk of 30,000 moves.
  return `${Math.round(spot[1] * 1000) / 1000} ${Math.round(spot[0] * 1000) / 1000}`;
}

/** Puts a drawing that points up on a spot. @param {Spot} spot @param {number} angle @param {number} scale */
export function pose(spot, angle = 0, scale = 1) {
  return `translate(${xy(spot)}) rotate(${angle}) scale(${scale})`;
}

/** @param {Spot} from @param {Spot} to @param {number} share @returns {Spot} */
function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/** @param {Spot} from @param {Spot} to */
function distance(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** Starts and ends gently. @param {number} share */
export function eased(share) {
  return share * share * (3 - 2 * share);
}

/** The two strokes of an arrowhead. @param {Spot} tip @param {Spot} from @param {number} size */
function chevron(tip, from, size) {
  const [row, col] = between(tip, from, size / distance(tip, from));
  const [down, across] = [row - tip[0], col - tip[1]];
  return `M${xy([row + across, col - down])}L${xy(tip)}L${xy([row - across, col + down])}`;
}

/** On the stop, pointing to the next. @param {Cell} stop @param {Cell} next */
export function departureChevron(stop, next) {
  const length = distance(stop, next);
  return chevron(between(stop, next, 0.05 / length), between(stop, next, -1), 0.1);
}

/** The ball's line, measured in cells from its start. @param {Cell[]} stops */
export function measureTrail(stops) {
  const reached = [0];
  for (let at = 1; at < stops.length; at++)
    reached.push(reached[at - 1] + distance(stops[at - 1], stops[at]));

  /** The last stop at or before `length`. @param {number} length */
  function stopBefore(length) {
    let [low, high] = [0, stops.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (reached[middle] <= length) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @param {number} length @returns {Spot} */
  function spotAt(length) {
    const at = stopBefore(length);
    if (at === stops.length - 1) return stops[at];
    return between(stops[at], stops[at + 1], (length - reached[at]) / (reached[at + 1] - reached[at]));
  }

  return {
    total: reached[stops.length - 1],
    spotAt,

    /** @param {number} position in moves */
    lengthAt(position) {
      const made = Math.floor(position);
      return reached[made] + ((reached[made + 1] ?? 0) - reached[made]) * eased(position - made);
    },

    /** @param {number} from @param {number} to */
    path(from, to) {
      const corners = stops.slice(stopBefore(from) + 1, stopBefore(to) + 1);
      return `M${[spotAt(from), ...corners, spotAt(to)].map(xy).join("L")}`;
    },
  };
}

/** How far an arrow keeps from the centres of its leaves. */
const CLEARANCE = 0.33;

/**
 * A jump as a cubic curve. A long one bows to the frog's left, round the sunken leaves beneath it.
 * @param {Cell} from @param {Cell} to
 */
export function measureJump(from, to) {
  const length = distance(from, to);
  const [down, across] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const lead = Math.min(length / 3, 0.7);
  const bow = length > 1 ? Math.min(0.4 + 0.05 * length, 0.66) : 0;
  /** @type {Spot} */
  const first = [from[0] + down * lead - across * bow, from[1] + across * lead + down * bow];
  /** @type {Spot} */
  const second = [to[0] - down * lead - across * bow, to[1] - across * lead + down * bow];

  /** A point of the curve when a = b = c; with a mix of two values, a control point of the piece between them. @param {number} a @param {number} b @param {number} c */
  function blossom(a, b, c) {
    const middle = between(first, second, a);
    return between(
      between(between(from, first, a), middle, b),
      between(middle, between(second, to, a), b),
      c,
    );
  }

  /** @param {number} share */
  const spotAt = (share) => blossom(share, share, share);

  // The curve is nearly straight at its ends, so a few corrections find where it clears the leaf.
  let gap = 0.1;
  for (let round = 0; round < 4; round++) gap *= (CLEARANCE / distance(from, spotAt(gap))) ** 0.7;

  /** @param {number} share of the jump that is made */
  function path(share) {
    const end = Math.min(share, 1 - gap);
    if (end <= gap) return "";
    const [bend, tip] = [blossom(gap, end, end), spotAt(end)];
    const head = share === 1 ? chevron(tip, spotAt(end - gap / 3), 0.085) : "";
    return `M${xy(spotAt(gap))}C${xy(blossom(gap, gap, end))} ${xy(bend)} ${xy(tip)}${head}`;
  }

  return { path, spotAt };
}
