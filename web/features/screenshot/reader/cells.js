// Reads the cells of a frame, whether the reader found it or a person drew it.

/** @import {Frame, Pixels} from "./tones.js" */
import { joinChequers, kindsOf, lookOf } from "./kinds.js";
import { ODD, oddest, oddnessOf } from "./oddities.js";
import { besides, castKinds, meanPatch } from "./roles.js";
import { BODY, isInPicture, patchesOf, unevenness, widened } from "./tones.js";

/**
 * Cells are numbered in reading order.
 * @typedef {object} Reading
 * @property {Frame} frame
 * @property {number[][]} kinds  The cells of each, the likeliest to be visited first.
 * @property {number | null} start
 * @property {number[]} trail  The cells that were already played, which are in no kind.
 * @property {number | null} tail  Where the trail began, if that can be told.
 * @property {number[]} doubtful
 * @property {boolean} isPond
 */

/** The frame's patches, and those of the ring of cells round it.
 * @param {Pixels} pixels @param {Frame} frame */
export function patchesAround(pixels, frame) {
  const around = widened(frame, [1, 1, 1, 1]);
  const all = patchesOf(pixels, around);
  const isInside = (/** @type {number} */ at) =>
    (at + 1) % around.cols > 1 && at > around.cols && at < all.length - around.cols;
  return {
    patches: all.filter((_, at) => isInside(at)),
    surround: all.filter((_, at) => !isInside(at) && isInPicture(at, around, pixels)),
  };
}

/** @param {Pixels} pixels @param {Frame} frame @returns {Reading} */
export function readCells(pixels, frame) {
  const { patches, surround } = patchesAround(pixels, frame);
  const looks = patches.map(lookOf);
  const kinds = joinChequers(kindsOf(looks), looks, frame.cols);
  const { ranked, isPond } = castKinds(kinds, patches, frame.cols);
  // A wall at the edge may hold a piece of the board's border, which is not odd among the cells outside.
  const oddness = oddnessOf([...patches, ...surround]);
  const open = new Set(ranked[0]);
  const all = [...patches.keys()];
  const floorGrain = unevenness(meanPatch(patches, ranked[0]), BODY);
  const isPlain = (/** @type {number} */ cell) => unevenness(patches[cell], BODY) < 1.5 * floorGrain + 2;
  // With no other walls, one plain cell of another colour is a wall.
  const plainOthers = ranked.length < 2 ? all.filter((cell) => !open.has(cell) && isPlain(cell)) : [];
  const isLoneWall = (/** @type {number} */ cell) => plainOthers.length === 1 && plainOthers[0] === cell;
  const canStart = (/** @type {number} */ cell) =>
    (isPond || besides(cell, frame.cols).some((next) => open.has(next))) && !isLoneWall(cell);
  const start = oddest(
    all.filter((cell) => oddness[cell] > 0 && canStart(cell)),
    oddness,
    patches,
  );
  const rare = new Set(
    kinds
      .slice(2)
      .filter((kind) => kind !== ranked[0] && kind.length < Math.max(2, patches.length / 30))
      .flat(),
  );
  const doubtful = all.filter((cell) => cell !== start && (oddness[cell] >= ODD || rare.has(cell)));
  return { frame, kinds: ranked, start, trail: [], tail: null, doubtful, isPond };
}

/** The same cells in a frame with more lines on each side, or fewer.
 * @param {Reading} reading @param {number[]} lines @returns {Reading} */
export function reframed({ frame: old, kinds, start, trail, tail, doubtful, isPond }, lines) {
  const frame = widened(old, lines);
  /** @param {number} cell */
  function moved(cell) {
    const [row, col] = [Math.floor(cell / old.cols) + lines[0], (cell % old.cols) + lines[1]];
    return row >= 0 && row < frame.rows && col >= 0 && col < frame.cols ? [row * frame.cols + col] : [];
  }
  return {
    frame,
    kinds: kinds.map((kind) => kind.flatMap(moved)),
    start: start === null ? null : moved(start)[0],
    trail: trail.flatMap(moved),
    tail: tail === null ? null : moved(tail)[0],
    doubtful: doubtful.flatMap(moved),
    isPond,
  };
}

/** Without the margins that hold neither a trail nor anything to visit.
 * @param {Reading} reading */
export function cropped(reading) {
  const { rows, cols } = reading.frame;
  let margins = [rows, cols, rows, cols];
  for (const cell of reading.kinds[0].concat(reading.trail, reading.start ?? [])) {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    margins = [row, col, rows - 1 - row, cols - 1 - col].map((lines, side) => Math.min(lines, margins[side]));
  }
  return reframed(
    reading,
    margins.map((lines) => -lines),
  );
}
