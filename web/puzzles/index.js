/** @import {Game} from "../model/puzzle.js" */
import { addStrings } from "../locales/index.js";
import { fromRows, toRows } from "../model/board.js";
import { decodeLink } from "../model/link.js";
import { frog } from "./frog/index.js";
import { slide } from "./slide/index.js";

/** The one list of puzzles. A first visit shows the first. */
export const PUZZLES = [frog, slide];

for (const { strings } of PUZZLES) addStrings(strings);

/** @type {Game[]} */
export const GAMES = PUZZLES.flatMap((puzzle) =>
  [Boolean(puzzle.leadsFixed), !puzzle.leadsFixed].map((start) => ({ puzzle, start })),
);

/** The game that the puzzle's judge problem sets.
 * @param {Puzzle} puzzle @returns {Game} */
export const judgedGame = (puzzle) => ({ puzzle, start: puzzle.leadsFixed });

/** @param {Game} a @param {Game} b */
export const sameGame = (a, b) => a.puzzle === b.puzzle && !a.start === !b.start;

/** @typedef {{puzzle: string, rows: string[]}} WireBoard  A board as the solver takes and gives it. */

/** @param {Game} game @returns {Board} */
export function sampleOf({ puzzle, start }) {
  const board = fromRows(puzzle, puzzle.sample);
  return start ? board : { ...board, start: null };
}

/** @param {Board} board @returns {WireBoard} */
export function toWire(board) {
  return { puzzle: board.puzzle.name, rows: toRows(board) };
}

/** @param {WireBoard} wire */
export function fromWire({ puzzle: name, rows }) {
  const puzzle = PUZZLES.find((each) => each.name === name);
  if (!puzzle) throw new RangeError(`There is no puzzle ${name}.`);
  return fromRows(puzzle, rows);
}

/** @param {string} code @throws {import("../model/link.js").LinkError} */
export function readLink(code) {
  return decodeLink(code, PUZZLES);
}

/** Null in place of an error, for a code from storage or a word that only looks like one.
 * @param {unknown} code */
export function readLinkOrNull(code) {
  try {
    return readLink(String(code));
  } catch {
    return null;
  }
}

/** Boards that were decoded recently, by code. The latest is last.
 * @type {Map<unknown, Board | undefined>} */
const decoded = new Map();
const MOST_DECODED = 1000;

/**
 * The board of a stored code, if it can be read. It is the same object each time, so it is not drawn again.
 * @param {unknown} code
 */
export function boardOf(code) {
  if (!decoded.has(code)) decoded.set(code, readLinkOrNull(code)?.board);
  if (decoded.size > MOST_DECODED) decoded.delete(decoded.keys().next().value);
  return decoded.get(code);
}
