// Finds the board in a picture: it guesses grids in several ways, reads each, and takes the most convincing.

/** @import {Reading} from "./cells.js" */
/** @import {Frame, Pixels} from "./tones.js" */
import { MAX_SIDE } from "../../../model/board.js";
import { cropped, readCells } from "./cells.js";
import { wholeGame } from "./growing.js";
import { guessFromOutlines } from "./outline.js";
import { edgesOf, regionsOf, unshaded } from "./regions.js";
import { withStrayStart } from "./stray.js";
import { guessFromTiles } from "./tiles.js";

/** @typedef {{frame: Frame, evidence: number, isSolid?: boolean}} Guess  Its evidence runs from 0 to 1. A solid one has a tile in every line. */

/** Faint lines part tiles only at a low strength, and a textured tile is whole only at a high one. */
const STRENGTHS = [5, 10, 20, 36, 64];
const UNSHADED_STRENGTHS = [14, 30];
const MOST_READ = 6;
const LEAST_EVIDENCE = 0.3;
/** Of the picture's smaller side. */
const LEAST_SIZE = 0.12;

/** @param {Frame} frame */
const sizeOf = ({ left, top, right, bottom }) => Math.sqrt((right - left) * (bottom - top));

/** Large boards come before small, and many cells before few.
 * @param {Guess} guess */
function promiseOf({ frame, evidence }) {
  return evidence * Math.sqrt(sizeOf(frame)) * (1 - 3 / (frame.rows * frame.cols));
}

/** Whether the two are parts of one grid.
 * @param {Frame} a @param {Frame} b */
function agree(a, b) {
  const [across, down] = [(a.right - a.left) / a.cols, (a.bottom - a.top) / a.rows];
  const [left, right] = [b.left, b.right].map((x) => (x - a.left) / across);
  const [top, bottom] = [b.top, b.bottom].map((y) => (y - a.top) / down);
  const isOnLines = [left, right, top, bottom].every((line) => Math.abs(line - Math.round(line)) < 0.15);
  return isOnLines && Math.round(right - left) === b.cols && Math.round(bottom - top) === b.rows;
}

/** @param {Guess} guess */
const cellsIn = ({ frame }) => frame.rows * frame.cols;

/** @param {Frame} outer @param {Frame} inner */
function covers(outer, inner) {
  const slack = (inner.right - inner.left) / inner.cols / 2;
  return (
    Math.min(
      inner.left - outer.left,
      inner.top - outer.top,
      outer.right - inner.right,
      outer.bottom - inner.bottom,
    ) > -slack
  );
}

/** Each frame once, with more evidence the more ways its grid was found.
 * @param {Guess[]} guesses @returns {Guess[]} */
function merged(guesses) {
  return guesses
    .sort((a, b) => b.evidence - a.evidence)
    .flatMap((guess) => {
      const allies = guesses.filter(({ frame }) => agree(frame, guess.frame));
      const first = allies.find(
        ({ frame }) => frame.rows === guess.frame.rows && frame.cols === guess.frame.cols,
      );
      // A part of a board has fewer odd cells than the whole, and must not win for that.
      const isPart = allies.some(
        (ally) =>
          ally.isSolid &&
          ally.evidence > 0.85 * guess.evidence &&
          cellsIn(ally) > cellsIn(guess) &&
          covers(ally.frame, guess.frame),
      );
      return first === guess && !isPart
        ? [{ ...guess, evidence: guess.evidence * (1 - 0.35 / allies.length) }]
        : [];
    });
}

/** @param {Guess} guess @param {Pixels} pixels */
function couldBeBoard({ frame, evidence }, { width, height }) {
  const { rows, cols } = frame;
  const isLarge = sizeOf(frame) > LEAST_SIZE * Math.min(width, height);
  return (
    evidence >= LEAST_EVIDENCE && isLarge && Math.min(rows, cols) > 1 && Math.max(rows, cols) <= MAX_SIDE
  );
}

/** A board has two kinds of cell, and maybe a trail.
 * @param {Reading} read */
function certaintyOf({ frame, kinds, doubtful }) {
  const others = kinds.slice(2).reduce((sum, kind) => sum + kind.length, 0);
  return 1 - (doubtful.length + others / 2) / (frame.rows * frame.cols);
}

/** The share of its inner lines at which the board changes. In a grid that is too fine, few do.
 * @param {Reading} read */
function detailOf({ frame: { rows, cols }, kinds }) {
  const open = new Set(kinds[0]);
  const lines = new Set();
  for (let cell = 0; cell < rows * cols; cell++) {
    if (cell % cols > 0 && open.has(cell) !== open.has(cell - 1)) lines.add(cell % cols);
    if (cell >= cols && open.has(cell) !== open.has(cell - cols)) lines.add(-Math.floor(cell / cols));
  }
  return lines.size / (rows + cols - 2);
}

/** Finds the board in a screenshot. It yields between steps, so that the page stays responsive.
 * @param {Pixels} pixels @returns {Generator<void, Reading | null>} */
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
      guesses.push(...guessFromTiles(regions), ...guessFromOutlines(regions, edges.length));
    }
  }
  const likeliest = merged(guesses.filter((guess) => couldBeBoard(guess, pixels)))
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .slice(0, MOST_READ);

  /** @type {Reading | null} */
  let best = null;
  let bestMerit = 0;
  for (const guess of likeliest) {
    if (promiseOf(guess) <= bestMerit) break;
    yield;
    const read = readCells(pixels, guess.frame);
    const certainty = certaintyOf(read);
    const merit = certainty > 0.6 ? promiseOf(guess) * certainty ** 3 * (0.3 + 0.7 * detailOf(read)) : 0;
    if (merit > bestMerit) [best, bestMerit] = [read, merit];
  }
  if (!best) return null;
  yield;
  const game = wholeGame(pixels, best.frame);
  const whole = game.start === null ? withStrayStart(pixels, game) : game;
  const found = cropped(whole);
  if (Math.min(found.frame.rows, found.frame.cols) < 2) return null;
  // The wrong kind may have been taken for the floor, and a person must be able to tap the right one.
  return whole.kinds.length > 2 && whole.trail.length === 0 ? whole : found;
}
