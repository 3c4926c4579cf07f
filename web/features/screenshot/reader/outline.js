// Finds a grid with no lines: a floor in one piece, whose outline keeps to multiples of one length.

/** @import {Guess} from "./read.js" */
/** @import {Region} from "./regions.js" */

const MOST_FLOORS = 4;
/** Of the picture. */
const LEAST_FLOOR = 0.006;
/** A longer one, for its width, is a banner. */
const LONGEST_FLOOR = 3.5;
const SMALLEST_CELL = 6;
/** In cells: how much narrower than its cells a floor may be drawn, and how much wider. */
const MOST_INSET = 0.34;
const MOST_OUTSET = 0.06;
const RAGGED = 0.35;
const LEAST_MERIT = 0.35;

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
    [...lengths.entries()].filter(([distance, length]) => length > 1 && distance >= SMALLEST_CELL - 1),
  );
}

/**
 * The share of the outline that lies on the grid, beyond chance, and how many of its inner lines that uses.
 * @param {ReturnType<typeof stepsOf>} steps @param {number[]} periods Across and down. @param {number[]} counts of cells
 */
function fitOf(steps, periods, counts) {
  const slack = 1.1 + 0.035 * periods[0];
  const lines = new Set();
  let [total, onGrid] = [0, 0];
  steps.forEach((side, at) => {
    const [period, count] = [periods[at >> 1], counts[at >> 1]];
    for (const [distance, length] of side) {
      const line = Math.round(distance / period);
      total += length;
      if (line === 0 || Math.abs(distance - line * period) > slack) continue;
      onGrid += length;
      if (length > period / 4) lines.add(2 * (at % 2 ? count - line : line) + (at >> 1));
    }
  });
  const chance = (2 * slack) / periods[0];
  return { fit: (onGrid / total - chance) / (1 - chance), lines: lines.size };
}

/** @param {Region} floor @returns {Guess[]} */
function gridOf(floor) {
  const [width, height] = [floor.right - floor.left, floor.bottom - floor.top];
  if (Math.max(width / height, height / width) > LONGEST_FLOOR) return [];
  const steps = stepsOf(floor);
  const mostLines = steps.flat().filter(([, length]) => length > SMALLEST_CELL / 4).length;
  // Its outline is everywhere, as that of a patch in a photograph is.
  if (mostLines > RAGGED * 2 * (width + height)) return [];
  /** @type {Guess[]} */
  let best = [];
  let bestMerit = LEAST_MERIT;
  for (let cols = 2; width / cols >= SMALLEST_CELL && mostLines / cols > bestMerit ** 2; cols++) {
    const cell = width / cols;
    // Edges take a pixel or two from each side.
    for (let inset = 2 - MOST_OUTSET * cell; inset < 4 + MOST_INSET * cell; inset += 1 + cell / 60) {
      const across = (width + inset) / cols;
      const rows = Math.round((height + inset) / across);
      const down = (height + inset) / rows;
      if (rows < 2 || Math.abs(down / across - 1) > 0.04) continue;
      const { fit, lines } = fitOf(steps, [across, down], [cols, rows]);
      // A grid that is too fine fits as well, but leaves most of its lines unused.
      const merit = fit * (lines / (rows + cols - 2)) ** 0.7 - (0.2 * Math.abs(inset - 2)) / cell;
      if (merit <= bestMerit || lines < 3) continue;
      bestMerit = merit;
      const [left, top] = [floor.left - inset / 2, floor.top - inset / 2];
      const frame = { left, top, right: left + cols * across, bottom: top + rows * down, rows, cols };
      best = [{ frame, evidence: merit * (1 - 1 / lines) }];
    }
  }
  return best;
}

/** @param {Region[]} regions @param {number} size The picture's, in pixels. @returns {Guess[]} */
export function guessFromOutlines(regions, size) {
  return regions
    .filter(({ area }) => area > LEAST_FLOOR * size)
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_FLOORS)
    .flatMap(gridOf);
}
