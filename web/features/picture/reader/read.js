// Finds the board in a picture: it guesses grids in several ways, reads each, and takes the most convincing.

/** @import {Reading} from "./cells.js" */
/** @import {Frame, Pixels} from "./tones.js" */
import { MAX_SIDE } from "../../../model/board.js";
import { readCells, withStrayStart } from "./cells.js";
import { guessFromOutlines } from "./outline.js";
import { edgesOf, regionsOf, unshaded } from "./regions.js";
import { guessFromTiles } from "./tiles.js";

/** @typedef {{frame: Frame, evidence: number}} Guess  Its evidence runs from 0 to 1. */

/** Faint lines part tiles only at a low strength, and a textured tile is whole only at a high one. */
const STRENGTHS = [5, 10, 20, 36, 64];
const UNSHADED_STRENGTHS = [14, 30];
const MOST_READ = 6;
const LEAST_EVIDENCE = 0.3;
/** Of the picture's smaller side. */
const LEAST_SIZE = 0.12;

/** @param {Frame} frame */
const sizeOf = ({ left, top, right, bottom }) => Math.sqrt((right - left) * (bottom - top));

/** Large boards come before small, and many cells before few. @param {Guess} guess */
function promiseOf({ frame, evidence }) {
  return evidence * Math.sqrt(sizeOf(frame)) * (1 - 3 / (frame.rows * frame.cols));
}

/** @param {Frame} a @param {Frame} b */
function isSame(a, b) {
  const slack = (a.right - a.left) / a.cols / 8;
  return a.rows === b.rows && a.cols === b.cols && Math.hypot(a.left - b.left, a.top - b.top) < slack;
}

/** It yields between steps, so that a page can breathe. @param {Pixels} pixels @returns {Generator<void, Reading | null>} */
export function* reading(pixels) {
  /** @type {Guess[]} */
  const guesses = [];
  for (const strengths of [STRENGTHS, UNSHADED_STRENGTHS]) {
    const seen = strengths === STRENGTHS ? pixels : unshaded(pixels);
    yield;
    const edges = edgesOf(seen);
    for (const strength of strengths) {
      yield;
      const regions = regionsOf(edges, pixels.width, strength);
      guesses.push(...guessFromTiles(regions), ...guessFromOutlines(regions));
    }
  }
  const likeliest = guesses
    .filter(
      ({ frame, evidence }) =>
        evidence >= LEAST_EVIDENCE && sizeOf(frame) > LEAST_SIZE * Math.min(pixels.width, pixels.height),
    )
    .filter(({ frame: { rows, cols } }) => Math.min(rows, cols) > 1 && Math.max(rows, cols) <= MAX_SIDE)
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .filter(({ frame }, at, all) => all.findIndex((other) => isSame(frame, other.frame)) === at)
    .slice(0, MOST_READ);

  /** @type {Reading | null} */
  let best = null;
  let bestMerit = 0;
  for (const guess of likeliest) {
    if (promiseOf(guess) <= bestMerit) break;
    yield;
    const read = readCells(pixels, guess.frame);
    const certainty = 1 - read.doubtful.length / (guess.frame.rows * guess.frame.cols);
    const merit = certainty > 0.6 ? promiseOf(guess) * certainty ** 3 : 0;
    if (merit > bestMerit) [best, bestMerit] = [read, merit];
  }
  return best && best.start === null ? withStrayStart(pixels, best) : best;
}
