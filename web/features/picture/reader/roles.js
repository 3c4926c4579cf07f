// Which kind of cell is to be visited, and whether it is a floor or a pond's leaves.

import { apart, meanTone, PATCH, toneAt, zone } from "./tones.js";

const WHOLE = zone(() => true);
/** How far a shape reaches towards the corners of its box: 1.41 for a disc, 2 for a square. */
const ROUND_REACH = 1.62;
const DENSEST_POND = 0.6;

/** @param {number} cell @param {number} cols */
export function besides(cell, cols) {
  return [cell - cols, cell + cols, cell % cols > 0 ? cell - 1 : -1, (cell + 1) % cols > 0 ? cell + 1 : -1];
}

/** The size of the largest group that touches side to side. @param {number[]} cells @param {number} cols */
function largestPiece(cells, cols) {
  const left = new Set(cells);
  let largest = 0;
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const cell of piece) piece.push(...besides(cell, cols).filter((next) => left.delete(next)));
    largest = Math.max(largest, piece.length);
  }
  return largest;
}

/** @param {Float32Array[]} patches @param {number[]} cells */
export function meanPatch(patches, cells) {
  const mean = new Float32Array(patches[0].length);
  for (const cell of cells)
    for (let at = 0; at < mean.length; at++) mean[at] += patches[cell][at] / cells.length;
  return mean;
}

/** @param {Float32Array} patch */
export function unevenness(patch) {
  const mean = meanTone(patch, WHOLE);
  return WHOLE.reduce((sum, sample) => sum + apart(toneAt(patch, sample), mean), 0) / WHOLE.length;
}

/** Whether the two differ in a disc, and not in a square. @param {Float32Array} a @param {Float32Array} b */
function differInDisc(a, b) {
  const gaps = WHOLE.map((sample) => apart(toneAt(a, sample), toneAt(b, sample)));
  const most = Math.max(...gaps);
  /** How many samples of a line through the centre differ. @param {number} step */
  const length = (step) =>
    Array.from(
      { length: PATCH },
      (_, at) => gaps[(WHOLE.length >> 1) + (at - (PATCH >> 1)) * step] / most,
    ).reduce((x, y) => x + y);
  const [straight, slanting] = [length(1) + length(PATCH), length(PATCH + 1) + length(PATCH - 1)];
  const isRing = gaps[WHOLE.length >> 1] < most / 2;
  return isRing ? gaps[0] + gaps[WHOLE.length - 1] < most / 3 : (2 * slanting) / straight < ROUND_REACH;
}

/** Whether no ball could cover these cells, or they are too sparse for a floor. @param {number[]} cells @param {number} cols @param {number} total */
function isUnlikeFloor(cells, cols, total) {
  const all = new Set(cells);
  const deadEnds = cells.filter((cell) => besides(cell, cols).filter((next) => all.has(next)).length < 2);
  return (
    cells.length < DENSEST_POND * total ||
    deadEnds.length > 5 ||
    largestPiece(cells, cols) < 0.7 * cells.length
  );
}

/**
 * The kinds of two cells or more, the likeliest to be visited first.
 * @param {number[][]} kinds The commonest first. @param {Float32Array[]} patches @param {number} cols
 */
export function castKinds(kinds, patches, cols) {
  const common = kinds.filter((kind, at) => kind.length > 1 || at === 0);
  if (common.length > 1) {
    const [water, leaves] = common
      .slice(0, 2)
      .map((cells) => ({ cells, patch: meanPatch(patches, cells) }))
      .sort((a, b) => unevenness(a.patch) - unevenness(b.patch));
    const isAfloat =
      unevenness(water.patch) < 0.5 * unevenness(leaves.patch) && differInDisc(water.patch, leaves.patch);
    if (isAfloat) {
      const ranked = [leaves.cells, ...common.filter((kind) => kind !== leaves.cells)];
      return { ranked, isPond: isUnlikeFloor(leaves.cells, cols, patches.length) };
    }
  }
  const merits = new Map(common.map((kind) => [kind, largestPiece(kind, cols) ** 2 / kind.length]));
  return { ranked: common.sort((a, b) => Number(merits.get(b)) - Number(merits.get(a))), isPond: false };
}
