// Cells that are like no other: the start, or something that lies over the board.

import { apart, zone } from "./tones.js";

const BODY = zone((down, across) => down <= 2 && across <= 2);
/** Cells this close look the same. */
const SAME = 4;
export const ODD = 8;
/** So many different cells are no board. */
const MOST_MODELS = 300;

/** A cell's colours in order, so that it matches itself turned or mirrored. @param {Float32Array} patch */
function paletteOf(patch) {
  const palette = new Float32Array(3 * BODY.length);
  for (let part = 0; part < 3; part++) {
    const values = palette.subarray(part * BODY.length, (part + 1) * BODY.length);
    for (let at = 0; at < BODY.length; at++) values[at] = patch[3 * BODY[at] + part] / Math.sqrt(BODY.length);
    values.sort();
  }
  return palette;
}

/** For each cell, about how far it is from the most similar other. @param {Float32Array[]} patches */
export function oddnessOf(patches) {
  const oddness = new Float32Array(patches.length);
  /** @type {{cell: number, palette: Float32Array, isAlone: boolean}[]} */
  const models = [];
  patches.forEach((patch, cell) => {
    const palette = paletteOf(patch);
    const twin = models.find((model) => apart(model.palette, palette) < SAME);
    if (twin) twin.isAlone = false;
    else if (models.length < MOST_MODELS) models.push({ cell, palette, isAlone: true });
    else oddness[cell] = ODD;
  });
  for (const model of models.filter(({ isAlone }) => isAlone))
    oddness[model.cell] = Math.min(
      100,
      ...models.filter((other) => other !== model).map(({ palette }) => apart(palette, model.palette)),
    );
  return oddness;
}

/** The one of these cells that is clearly the oddest, if any. @param {number[]} cells @param {Float32Array} oddness */
export function oddest(cells, oddness) {
  const [first, second] = cells
    .filter((cell) => oddness[cell] > SAME)
    .sort((a, b) => oddness[b] - oddness[a]);
  return oddness[first] > ODD && oddness[first] > 1.3 * (oddness[second] ?? 0) ? first : null;
}
