// Cells that are like no other: the start, or something that lies over the board.

import { apart, BODY, MIDDLE, unevenness } from "./tones.js";

/** Cells this close look the same. */
const SAME = 4;
export const ODD = 8;
const MOST_MODELS = 150;

/** A cell's colours in order, so that it matches itself turned or mirrored. Its middle counts most.
 * @param {Float32Array} patch */
function paletteOf(patch) {
  const palette = new Float32Array(3 * (BODY.length + MIDDLE.length));
  let end = 0;
  for (const samples of [BODY, MIDDLE])
    for (let part = 0; part < 3; part++) {
      for (const sample of samples) palette[end++] = patch[3 * sample + part] / Math.sqrt(2 * samples.length);
      palette.subarray(end - samples.length, end).sort();
    }
  return palette;
}

/** For each cell, about how far it is from the most similar other.
 * @param {Float32Array[]} patches */
export function oddnessOf(patches) {
  const oddness = new Float32Array(patches.length);
  /** @type {{cell: number, palette: Float32Array, isAlone: boolean}[]} */
  const models = [];
  patches.forEach((patch, cell) => {
    // So many different cells are no board, and comparing them all would take long.
    oddness[cell] = models.length === MOST_MODELS ? ODD : 0;
    if (oddness[cell]) return;
    const palette = paletteOf(patch);
    const twin = models.find((model) => apart(model.palette, palette) < SAME);
    if (twin) twin.isAlone = false;
    else models.push({ cell, palette, isAlone: true });
  });
  for (const model of models.filter(({ isAlone }) => isAlone))
    oddness[model.cell] = Math.min(
      100,
      ...models.filter((other) => other !== model).map(({ palette }) => apart(palette, model.palette)),
    );
  return oddness;
}

/**
 * Those of these cells that are odd at all, the oddest first. A face counts for more than a plain cell.
 * @param {number[]} cells @param {Float32Array} oddness @param {Float32Array[]} patches
 */
export const byOddness = (cells, oddness, patches) =>
  cells
    .filter((cell) => oddness[cell] > SAME)
    .map((cell) => ({ cell, weight: oddness[cell] * (1 + unevenness(patches[cell], MIDDLE) / ODD) }))
    .sort((a, b) => b.weight - a.weight);

/**
 * The one of these cells that is clearly the oddest, if any.
 * @param {number[]} cells @param {Float32Array} oddness @param {Float32Array[]} patches
 */
export function oddest(cells, oddness, patches) {
  const [first, second] = byOddness(cells, oddness, patches);
  return first && oddness[first.cell] > ODD && first.weight > 1.3 * (second?.weight ?? 0) ? first.cell : null;
}
