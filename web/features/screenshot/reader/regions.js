// The picture's smooth regions, which edges part from one another.

/** @import {Pixels} from "./tones.js" */
import { putTone } from "./tones.js";

/**
 * @typedef {{left: number, top: number, right: number, bottom: number, area: number, runs: number[]}} Region
 *   Right and bottom are outside it. `runs` holds three numbers for each stretch of a row: y, first x, and end x.
 */

/** Smaller regions are noise or letters. */
const LEAST_AREA = 6;

/** How much each pixel's neighbours differ, in the channel that differs most.
 * @param {Pixels} pixels */
export function edgesOf({ width, height, data }) {
  const edges = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const above = y > 0 ? -4 * width : 0;
    const below = y < height - 1 ? 4 * width : 0;
    for (let x = 0; x < width; x++) {
      const before = x > 0 ? -4 : 0;
      const after = x < width - 1 ? 4 : 0;
      let most = 0;
      for (let at = 4 * (y * width + x), end = at + 3; at < end; at++) {
        const right = data[at + after];
        const lower = data[at + below];
        most = Math.max(most, Math.abs(right - data[at + before]), Math.abs(lower - data[at + above]));
        // A thin line is an edge too, though its two sides are alike.
        most = Math.max(most, Math.abs(data[at] - right), Math.abs(data[at] - lower));
      }
      edges[y * width + x] = most;
    }
  }
  return edges;
}

/** The picture in tones, where the edge of a shadow is faint.
 * @param {Pixels} pixels @returns {Pixels} */
export function unshaded({ width, height, data }) {
  const toned = new Uint8ClampedArray(data.length);
  const tone = new Float32Array(3);
  for (let at = 0; at < data.length; at += 4) {
    putTone(data[at], data[at + 1], data[at + 2], tone, 0);
    for (let part = 0; part < 3; part++) toned[at + part] = 128 + 2.5 * tone[part];
  }
  return { width, height, data: toned };
}

/** Joins the runs of pixels whose edges are weaker than `strength`.
 * @param {Uint8Array} edges @param {number} width @param {number} strength */
export function regionsOf(edges, width, strength) {
  /** @type {number[]} */
  const runs = [];
  /** @type {number[]} */
  const parents = [];
  /** @param {number} run */
  function rootOf(run) {
    let at = run;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  }

  for (let y = 0, above = 0; y * width < edges.length; y++) {
    const first = parents.length;
    for (let x = 0; x < width; x++) {
      const from = x;
      while (x < width && edges[y * width + x] < strength) x++;
      if (x === from) continue;
      const run = parents.push(parents.length) - 1;
      runs.push(y, from, x);
      while (above < first && runs[3 * above + 2] <= from) above++;
      for (let other = above; other < first && runs[3 * other + 1] < x; other++)
        parents[rootOf(run)] = rootOf(other);
    }
    above = first;
  }

  const areas = new Int32Array(parents.length);
  for (let run = 0; run < parents.length; run++) areas[rootOf(run)] += runs[3 * run + 2] - runs[3 * run + 1];
  /** @type {Map<number, Region>} */
  const regions = new Map();
  for (let run = 0; run < parents.length; run++) {
    const root = rootOf(run);
    if (areas[root] < LEAST_AREA) continue;
    const [y, from, end] = [runs[3 * run], runs[3 * run + 1], runs[3 * run + 2]];
    const region = regions.get(root) ?? {
      left: from,
      top: y,
      right: end,
      bottom: y,
      area: areas[root],
      runs: [],
    };
    region.left = Math.min(region.left, from);
    region.right = Math.max(region.right, end);
    region.bottom = y + 1;
    region.runs.push(y, from, end);
    regions.set(root, region);
  }
  return [...regions.values()];
}
