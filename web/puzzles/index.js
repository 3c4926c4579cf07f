/** @import {Board} from "../model/board.js" */
/** @import {Puzzle} from "../model/puzzle.js" */
import { addStrings } from "../locales/index.js";
import { fromRows, toRows } from "../model/board.js";
import { decodeLink } from "../model/link.js";
import { frog } from "./frog/index.js";
import { slide } from "./slide/index.js";

/** The one list of puzzles. A first visit shows the first. */
export const PUZZLES = [frog, slide];

for (const { strings } of PUZZLES) addStrings(strings);

export function loadExtras() {
  return Promise.all(
    PUZZLES.map(async (puzzle) => {
      puzzle.extras ??= (await puzzle.loadExtras?.())?.default;
      addStrings(puzzle.extras?.strings ?? {});
    }),
  );
}

/** @typedef {{puzzle: string, rows: string[]}} WireBoard  A board as the solver takes and gives it. */

/** @param {Puzzle} puzzle */
export function sampleOf(puzzle) {
  return fromRows(puzzle, puzzle.sample);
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

/** For a code from storage, or a word that only looks like one. @param {unknown} code */
export function readLinkOrNull(code) {
  try {
    return readLink(String(code));
  } catch {
    return null;
  }
}
