/** @import {Spot} from "../../model/geometry.js" */
import { between, distance, xy } from "../../model/geometry.js";

/** The piece's line, measured in cells from its start.
 * @param {Cell[]} stops */
export function measureTrail(stops) {
  const reached = [0];
  for (let at = 1; at < stops.length; at++)
    reached.push(reached[at - 1] + distance(stops[at - 1], stops[at]));

  /** The last stop at or before `length`.
   * @param {number} length */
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
      return reached[made] + ((reached[made + 1] ?? 0) - reached[made]) * (position - made);
    },

    /** @param {number} from @param {number} to */
    path(from, to) {
      const corners = stops.slice(stopBefore(from) + 1, stopBefore(to) + 1);
      return `M${[spotAt(from), ...corners, spotAt(to)].map(xy).join("L")}`;
    },
  };
}
