// Finds a grid with no lines: a floor in one piece, whose outline keeps to multiples of one length.

/** @import {Guess} from "./read.js" */
/** @import {Region} from "./regions.js" */

const MOST_FLOORS = 4;
const SMALLEST_CELL = 6;
/** In cells: how much narrower than its cells a floor may be drawn, and how much wider. */
const MOST_INSET = 0.34;
const MOST_OUTSET = 0.06;
const LEAST_FIT = 0.55;

/**
 * For each of the region's four sides, how much outline faces that way at each distance from that side.
 * @param {Region} region @returns {[distance: number, length: number][][]}
 */
function stepsOf({ left, top, right, bottom, runs }) {
  const [width, height] = [right - left, bottom - top];
  const [lefts, rights, tops, bottoms] = [width, width, height, height].map((size) => new Int32Array(size));
  const inside = new Uint8Array(width * (height + 2));
  for (let at = 0; at < runs.length; at += 3) {
    const [row, from, end] = [(runs[at] - top + 1) * width, runs[at + 1] - left, runs[at + 2] - left];
    inside.fill(1, row + from, row + end);
    lefts[from]++;
    rights[width - end]++;
  }
  for (let y = 0; y < height; y++)
    for (let at = (y + 1) * width, end = at + width; at < end; at++) {
      if (inside[at] > inside[at - width]) tops[y]++;
      if (inside[at] > inside[at + width]) bottoms[height - 1 - y]++;
    }
  // The region's own sides fit any length.
  return [lefts, rights, tops, bottoms].map((lengths) =>
    [...lengths.entries()].filter(([distance, length]) => length > 0 && distance >= SMALLEST_CELL - 1),
  );
}

/** The share of the outline that lies on the grid, beyond chance, and on how many lines. @param {ReturnType<typeof stepsOf>} steps @param {number[]} periods for each side */
function fitOf(steps, periods) {
  const slack = 1.1 + 0.035 * periods[0];
  const lines = new Set();
  let [total, onGrid] = [0, 0];
  steps.forEach((side, at) => {
    for (const [distance, length] of side) {
      const line = Math.round(distance / periods[at]);
      total += length;
      if (Math.abs(distance - line * periods[at]) > slack) continue;
      onGrid += length;
      if (line > 0 && length > periods[at] / 4) lines.add(4 * line + at);
    }
  });
  const chance = (2 * slack) / periods[0];
  return { fit: (onGrid / total - chance) / (1 - chance), lines: lines.size };
}

/** @param {Region} floor @returns {Guess[]} */
function gridOf(floor) {
  const steps = stepsOf(floor);
  const [width, height] = [floor.right - floor.left, floor.bottom - floor.top];
  /** @type {Guess[]} */
  let best = [];
  let bestFit = LEAST_FIT;
  for (let cols = 2; width / cols >= SMALLEST_CELL; cols++) {
    const cell = width / cols;
    // Edges take a pixel or two from each side.
    for (let inset = 2 - MOST_OUTSET * cell; inset < 4 + MOST_INSET * cell; inset += 1 + cell / 60) {
      const across = (width + inset) / cols;
      const rows = Math.round((height + inset) / across);
      const down = (height + inset) / rows;
      if (rows < 2 || Math.abs(down / across - 1) > 0.04) continue;
      const { fit, lines } = fitOf(steps, [across, across, down, down]);
      // A finer grid must fit clearly better, and an inset must earn its place.
      const merit = fit - 0.06 * Math.log2(cols) - (0.1 * Math.abs(inset - 2)) / cell + 0.15;
      if (merit <= bestFit || lines < 3) continue;
      bestFit = merit;
      const [left, top] = [floor.left - inset / 2, floor.top - inset / 2];
      const frame = { left, top, right: left + cols * across, bottom: top + rows * down, rows, cols };
      best = [{ frame, evidence: fit * (1 - 1.5 / lines) }];
    }
  }
  return best;
}

/** @param {Region[]} regions @returns {Guess[]} */
export function guessFromOutlines(regions) {
  return regions
    .filter(({ area }) => area > 20 * SMALLEST_CELL ** 2)
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_FLOORS)
    .flatMap(gridOf);
}
