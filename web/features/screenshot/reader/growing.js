// A grid that was found from the floor alone, or from the trail alone, may cover only a part of the board.

/** @import {Reading} from "./cells.js" */
/** @import {Frame, Pixels} from "./tones.js" */
import { MAX_SIDE } from "../../../model/board.js";
import { patchesAround } from "./cells.js";
import { BODY, isInPicture, isLikeAny, PATCH, patchesOf, shareLike, unevenness, widened } from "./tones.js";
import { readGame } from "./trail.js";

/** A cell that is no more uneven than this is of one colour. */
const PLAIN = 2;

/** @param {number[]} cells @param {Frame} frame */
const isStraight = (cells, { cols }) =>
  cells.every((cell) => cell % cols === cells[0] % cols) ||
  cells.every((cell) => Math.floor(cell / cols) === Math.floor(cells[0] / cols));

/** The patch with its rows as columns: a stretch of trail as it looks when it runs the other way.
 * @param {Float32Array} patch */
const turned = (patch) =>
  patch.map((_, at) => {
    const sample = Math.floor(at / 3);
    return patch[3 * ((sample % PATCH) * PATCH + Math.floor(sample / PATCH)) + (at % 3)];
  });

/**
 * The reading's frame, with more lines for as long as they seem to be the board's.
 * @param {Pixels} pixels @param {Reading} reading
 * @param {number} boldness  From 1 it takes lines that are all alike too, and from 2 plain cells of a new colour.
 * @returns {Frame}
 */
function grownFrame(pixels, { frame: first, kinds, trail }, boldness) {
  const { patches, surround } = patchesAround(pixels, first);
  const looks = [trail, ...kinds.slice(0, 3)].map((kind) => kind.map((cell) => patches[cell]));
  // Walls may look like the page round the board.
  const isOwn = looks.map((models) => shareLike(surround, models) < 0.5);

  /** @param {Frame} frame @param {number} side */
  function goesOn(frame, side) {
    // The next line on that side, and one cell past each of its ends.
    const strip = widened(frame, [1, 1, 1, 1].with(side ^ 2, side % 2 ? -frame.cols : -frame.rows));
    const [before, ...line] = patchesOf(pixels, strip);
    const ends = [before, ...line.splice(-1)];
    if (!isInPicture(1, strip, pixels)) return false;
    const seen = line.map((patch) =>
      looks.findIndex((models) => isLikeAny(patch, models) || isLikeAny(turned(patch), models)),
    );
    if (boldness < 1 && new Set(seen).size === 1) return false;
    return line.some(
      (patch, at) =>
        !ends.every((end) => isLikeAny(patch, [end])) &&
        (isOwn[seen[at]] ?? (boldness > 1 && unevenness(patch, BODY) < PLAIN && !isLikeAny(patch, ends))),
    );
  }

  for (let frame = first; ; ) {
    const lines = [0, 1, 2, 3].map((side) => Number(goesOn(frame, side)));
    const wider = widened(frame, lines);
    if (!lines.includes(1) || Math.max(wider.rows, wider.cols) > MAX_SIDE) return frame;
    frame = wider;
  }
}

/**
 * Reads the game in this frame or in a larger one, whichever shows the most of a trail and its floor.
 * @param {Pixels} pixels @param {Frame} frame
 */
export function wholeGame(pixels, frame) {
  /** @param {Reading} read */
  const shown = ({ trail, kinds, isPond }) =>
    isPond ? Infinity : trail.length && trail.length + kinds[0].length;
  let read = readGame(pixels, frame);
  let best = read;
  for (let boldness = 0; boldness < 3 && !best.isPond; boldness++) {
    const next = grownFrame(pixels, read, boldness);
    if (next !== read.frame) read = readGame(pixels, next);
    // A banner beside the board is plain too, but makes only a straight line.
    const isBanner =
      boldness === 2 && [read.trail, read.kinds[0]].some((cells) => isStraight(cells, read.frame));
    if (!isBanner && shown(read) > shown(best)) best = read;
  }
  return best;
}
