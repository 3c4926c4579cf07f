// A start may stand alone in its line, where the other cells gave no cause to look.

/** @import {Reading} from "./cells.js" */
/** @import {Pixels} from "./tones.js" */
import { reframed } from "./cells.js";
import { oddest, oddnessOf } from "./oddities.js";
import { besides, meanPatch } from "./roles.js";
import { apart, BODY, CORNERS, isInPicture, meanTone, patchesOf, toneAt, zone } from "./tones.js";

/** @typedef {{outside: number[], patches: Float32Array[], kinds: number[][], cols: number}} Outskirts */

const DISC = zone((down, across) => down + across <= 4);
/** How many lines beyond the other leaves the start is looked for. */
const POND_REACH = 3;
const ALIKE = 12;

/** @param {number} cell @param {Outskirts} outskirts */
const flanksOf = (cell, { outside, cols }) => besides(cell, cols).filter((next) => outside.includes(next));

/** A cell that is mostly not water, with some leaf showing, and with water round it.
 * @param {Outskirts} outskirts */
function riderIn(outskirts) {
  const { outside, patches, kinds } = outskirts;
  const leaf = meanPatch(patches, kinds[0]);
  const shore = meanTone(meanPatch(patches, kinds[1]), CORNERS);
  /** @param {number} cell */
  function afloat(cell) {
    const corner = meanTone(patches[cell], CORNERS);
    if (apart(corner, shore) > 2 * ALIKE) return DISC;
    return DISC.filter((sample) => apart(toneAt(patches[cell], sample), corner) > ALIKE);
  }
  const likenesses = outside.map((cell) => {
    const body = afloat(cell);
    const isAlone = flanksOf(cell, outskirts).every((next) => afloat(next).length < DISC.length / 4);
    const leafy = body.filter(
      (sample) => apart(toneAt(patches[cell], sample), toneAt(leaf, sample)) < 1.5 * ALIKE,
    );
    return isAlone && body.length > DISC.length / 2 ? leafy.length : 0;
  });
  const most = Math.max(...likenesses);
  return most >= 3 ? outside[likenesses.indexOf(most)] : null;
}

/** The one odd cell beside the floor, if it differs all over from plain cells on either side.
 * @param {Outskirts} outskirts */
function headIn(outskirts) {
  const { outside, patches, kinds, cols } = outskirts;
  const [floor, oddness] = [new Set(kinds[0]), oddnessOf(patches)];
  const head = oddest(
    outside.filter((cell) => besides(cell, cols).some((next) => floor.has(next))),
    oddness,
    patches,
  );
  if (head === null) return null;
  /** @param {number} flank */
  function setsOff(flank) {
    const different = BODY.filter(
      (sample) => apart(toneAt(patches[flank], sample), toneAt(patches[Number(head)], sample)) > ALIKE,
    );
    return oddness[flank] < oddness[Number(head)] / 2 && different.length > 0.8 * BODY.length;
  }
  return flanksOf(head, outskirts).every(setsOff) ? head : null;
}

/** The reading with its start, grown by a margin if the start lies outside it.
 * @param {Pixels} pixels @param {Reading} reading @returns {Reading} */
export function withStrayStart(pixels, reading) {
  const reach = reading.isPond ? POND_REACH : 1;
  const wider = reframed(reading, [reach, reach, reach, reach]);
  const { rows, cols } = wider.frame;
  const patches = patchesOf(pixels, wider.frame);
  /** @param {number} line @param {number} count */
  const isMargin = (line, count) => line < reach || line >= count - reach;
  const outside = [...patches.keys()].filter(
    (cell) =>
      isMargin(Math.floor(cell / cols), rows) !== isMargin(cell % cols, cols) &&
      isInPicture(cell, wider.frame, pixels),
  );
  const start = (reading.isPond ? riderIn : headIn)({ outside, patches, kinds: wider.kinds, cols });
  return start === null ? reading : { ...wider, start };
}
