// Reads the cells of a frame, whether the reader found it or a person drew it.

/** @import {Frame, Pixels} from "./tones.js" */
import { kindsOf, lookOf } from "./kinds.js";
import { ODD, oddest, oddnessOf } from "./oddities.js";
import { besides, castKinds, meanPatch, unevenness } from "./roles.js";
import { apart, meanTone, patchesOf, toneAt, widened, zone } from "./tones.js";

/**
 * Cells are numbered in reading order.
 * @typedef {object} Reading
 * @property {Frame} frame
 * @property {number[][]} kinds  The cells of each, the likeliest to be visited first.
 * @property {number | null} start
 * @property {number[]} doubtful
 * @property {boolean} isPond
 */

const BODY = zone((down, across) => down <= 2 && across <= 2);
const CORNERS = zone((down, across) => down === 3 && across === 3);
/** How many lines beyond the other leaves a frog is looked for. */
const FROG_REACH = 3;
const ALIKE = 12;

/** @param {Pixels} pixels @param {Frame} frame @returns {Reading} */
export function readCells(pixels, frame) {
  const patches = patchesOf(pixels, frame);
  const kinds = kindsOf(patches.map(lookOf));
  const { ranked, isPond } = castKinds(kinds, patches, frame.cols);
  const oddness = oddnessOf(patches);
  const open = new Set(ranked[0]);
  const all = [...patches.keys()];
  // With no other walls, one plain cell of another colour is a wall.
  const isLoneWall = (/** @type {number} */ cell) =>
    ranked.length < 2 &&
    !open.has(cell) &&
    kinds.length === 2 &&
    unevenness(patches[cell]) < 1.5 * unevenness(meanPatch(patches, ranked[0])) + 2;
  const canStart = (/** @type {number} */ cell) =>
    (isPond || besides(cell, frame.cols).some((next) => open.has(next))) && !isLoneWall(cell);
  const start = oddest(
    all.filter((cell) => oddness[cell] > 0 && canStart(cell)),
    oddness,
  );
  const rare = new Set(
    kinds
      .slice(2)
      .filter((kind) => kind !== ranked[0] && kind.length < Math.max(2, patches.length / 30))
      .flat(),
  );
  const doubtful = all.filter((cell) => cell !== start && (oddness[cell] >= ODD || rare.has(cell)));
  return { frame, kinds: ranked, start, doubtful, isPond };
}

/**
 * A start may stand alone in its line, where the other cells gave no cause to look.
 * @param {Pixels} pixels @param {Reading} reading @returns {Reading}
 */
export function withStrayStart(pixels, reading) {
  const { frame, kinds, isPond } = reading;
  const reach = isPond ? FROG_REACH : 1;
  const around = widened(frame, [reach, reach, reach, reach]);
  const patches = patchesOf(pixels, around);
  const placeOf = (/** @type {number} */ cell) => [
    Math.floor(cell / around.cols) - reach,
    (cell % around.cols) - reach,
  ];
  const [open, closed = []] = kinds.map((kind) =>
    kind.map((cell) => (Math.floor(cell / frame.cols) + reach) * around.cols + (cell % frame.cols) + reach),
  );
  const outside = [...patches.keys()].filter((cell) => {
    const [row, col] = placeOf(cell);
    return (row < 0 || row >= frame.rows) !== (col < 0 || col >= frame.cols);
  });
  const found = isPond
    ? frogAmong(outside, patches, open, closed)
    : headAmong(outside, patches, open, around.cols);
  if (found === null) return reading;
  const [row, col] = placeOf(found);
  const [above, before] = [Math.max(-row, 0), Math.max(-col, 0)];
  const wider = widened(frame, [
    above,
    before,
    Math.max(row + 1 - frame.rows, 0),
    Math.max(col + 1 - frame.cols, 0),
  ]);
  const moved = (/** @type {number} */ cell) =>
    (Math.floor(cell / frame.cols) + above) * wider.cols + (cell % frame.cols) + before;
  const start = (row + above) * wider.cols + col + before;
  return {
    frame: wider,
    kinds: kinds.map((kind) => kind.map(moved)),
    doubtful: reading.doubtful.map(moved),
    start,
    isPond,
  };
}

/** A cell that is mostly not water, with some leaf showing. @param {number[]} cells @param {Float32Array[]} patches @param {number[]} leaves @param {number[]} water */
function frogAmong(cells, patches, leaves, water) {
  const leaf = meanPatch(patches, leaves);
  const shore = meanTone(meanPatch(patches, water), CORNERS);
  const likenesses = cells.map((cell) => {
    const patch = patches[cell];
    const corner = meanTone(patch, CORNERS);
    const afloat = BODY.filter((sample) => apart(toneAt(patch, sample), corner) > ALIKE);
    const leafy = afloat.filter((sample) => apart(toneAt(patch, sample), toneAt(leaf, sample)) < 1.5 * ALIKE);
    return afloat.length > BODY.length / 2 && apart(corner, shore) < 1.5 * ALIKE ? leafy.length : 0;
  });
  const most = Math.max(...likenesses);
  return most >= 2 ? cells[likenesses.indexOf(most)] : null;
}

/** The one odd cell beside the floor, between cells that are not odd. @param {number[]} cells @param {Float32Array[]} patches @param {number[]} floor @param {number} cols */
function headAmong(cells, patches, floor, cols) {
  const [open, oddness] = [new Set(floor), oddnessOf(patches)];
  const head = oddest(
    cells.filter((cell) => besides(cell, cols).some((next) => open.has(next))),
    oddness,
  );
  if (head === null) return null;
  const middle = (/** @type {number} */ cell) => lookOf(patches[cell]);
  const flanks = besides(head, cols).filter((next) => cells.includes(next));
  return flanks.every((next) => apart(middle(next), middle(head)) > 1.5 * ALIKE) ? head : null;
}
