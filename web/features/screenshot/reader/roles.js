// Which kind of cell is to be visited, and whether it is a floor or a pond's leaves.

import { apart, CORNERS, meanTone, toneAt, zone } from "./tones.js";

const OFF_LINES = zone((down, across) => down > 0 && across > 0 && down + across <= 4);
/** How much of a shape is left towards its corners: all of a square, and about half of a disc. */
const SQUAREST_DISC = 0.78;
const DENSEST_POND = 0.72;

/** @param {number} cell @param {number} cols */
export function besides(cell, cols) {
  return [cell - cols, cell + cols, cell % cols > 0 ? cell - 1 : -1, (cell + 1) % cols > 0 ? cell + 1 : -1];
}

/** The first cell and all that it reaches from side to side, which are taken out of `left`.
 * @param {number} first @param {Set<number>} left @param {number} cols */
export function pieceFrom(first, left, cols) {
  const piece = [first];
  left.delete(first);
  for (const cell of piece) piece.push(...besides(cell, cols).filter((next) => left.delete(next)));
  return piece;
}

/** The size of the largest group that touches side to side.
 * @param {number[]} cells @param {number} cols */
export function largestPiece(cells, cols) {
  const left = new Set(cells);
  let largest = 0;
  for (const first of left) largest = Math.max(largest, pieceFrom(first, left, cols).length);
  return largest;
}

/** @param {Float32Array[]} patches @param {number[]} cells */
export function meanPatch(patches, cells) {
  const mean = new Float32Array(patches[0].length);
  for (const cell of cells)
    for (let at = 0; at < mean.length; at++) mean[at] += patches[cell][at] / cells.length;
  return mean;
}

/** How far a patch is from its own corners, away from the lines of a grid.
 * @param {Float32Array} patch */
function bulge(patch) {
  const corner = meanTone(patch, CORNERS);
  return OFF_LINES.reduce((sum, sample) => sum + apart(toneAt(patch, sample), corner), 0);
}

/** Whether the two differ in a disc or a ring, and not in a square.
 * @param {Float32Array} a @param {Float32Array} b */
function differInDisc(a, b) {
  /** The colours at this many samples from the centre, on both sides.
   * @param {number} far @param {number} near */
  function gap(far, near) {
    const samples = zone((down, across) => Math.max(down, across) === far && Math.min(down, across) === near);
    return (
      samples.reduce((sum, sample) => sum + apart(toneAt(a, sample), toneAt(b, sample)), 0) / samples.length
    );
  }
  const rim = Math.max(gap(2, 2), gap(3, 1), gap(2, 1));
  if (gap(1, 1) < rim / 3) return gap(3, 3) < rim / 3;
  return gap(2, 2) + gap(3, 2) < SQUAREST_DISC * (gap(2, 0) + gap(3, 0));
}

/** Whether no ball could cover these cells, or they are too sparse for a floor.
 * @param {number[]} cells @param {number} cols @param {number} total */
function isUnlikeFloor(cells, cols, total) {
  const all = new Set(cells);
  const deadEnds = cells.filter((cell) => besides(cell, cols).filter((next) => all.has(next)).length < 2);
  return (
    cells.length < DENSEST_POND * total || deadEnds.length > 2 || largestPiece(cells, cols) < cells.length
  );
}

/**
 * The kinds of two cells or more, the likeliest to be visited first.
 * @param {number[][]} kinds The commonest first. @param {Float32Array[]} patches @param {number} cols
 */
export function castKinds(kinds, patches, cols) {
  const common = kinds.filter((kind, at) => kind.length > 1 || at === 0);
  if (common.length > 1) {
    const [first, second, ...rest] = common.map((cells) => ({ cells, patch: meanPatch(patches, cells) }));
    const [water, discs] = [first, second].sort((a, b) => bulge(a.patch) - bulge(b.patch));
    // The marks that are left where leaves were may outnumber the leaves, but are fainter.
    const leaves = rest.find(({ patch }) => bulge(patch) > 1.3 * bulge(discs.patch)) ?? discs;
    const isAfloat =
      bulge(water.patch) < 0.15 * bulge(leaves.patch) && differInDisc(water.patch, leaves.patch);
    if (isAfloat) {
      const ranked = [leaves.cells, ...common.filter((kind) => kind !== leaves.cells)];
      const starts = kinds.filter((kind) => kind.length === 1).flat();
      return { ranked, isPond: isUnlikeFloor([...leaves.cells, ...starts], cols, patches.length) };
    }
  }
  const merits = new Map(common.map((kind) => [kind, largestPiece(kind, cols) ** 2 / kind.length]));
  return { ranked: common.sort((a, b) => Number(merits.get(b)) - Number(merits.get(a))), isPond: false };
}
