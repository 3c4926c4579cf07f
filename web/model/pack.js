// The link code of a pack, which is frozen as that of a board is. The wheel has the same codec.

/** @import {Board} from "./board.js" */
/** @import {Puzzle} from "./puzzle.js" */
import { expectIntact, readBoard, readerOf } from "./link.js";

/** @typedef {{boards: Board[], title: string, author: string}} Pack */

export const PACK_PREFIX = "gw2p";
export const MOST_BOARDS = 200;
const LONGEST_TEXT = 100;
const NOT_TEXT = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
export const LENGTH_BITS = 9;
export const COUNT_BITS = 8;
export const LETTER_BITS = 5;
export const FIRST_LETTER = 97;

/** As a title or an author may be: one line, and not too long. @param {string} text */
export function toLine(text) {
  return [...text.replace(NOT_TEXT, " ")].slice(0, LONGEST_TEXT).join("");
}

/** @param {ReturnType<typeof readerOf>} read */
function readText(read) {
  const bytes = new Uint8Array(read.number(LENGTH_BITS)).map(() => read.number(8));
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  // What is not UTF-8 does not come back the same.
  expectIntact(new TextEncoder().encode(toLine(text)).join() === bytes.join());
  return text;
}

/** @param {string} code @param {Puzzle[]} puzzles @returns {Pack} @throws {import("./link.js").LinkError} */
export function decodePack(code, puzzles) {
  const read = readerOf(code);
  const [title, author, count] = [readText(read), readText(read), read.number(COUNT_BITS)];
  expectIntact(count > 0 && count <= MOST_BOARDS);
  const boards = Array.from({ length: count }, () => {
    const { board, walk } = readBoard(
      read,
      String.fromCharCode(FIRST_LETTER + read.number(LETTER_BITS)),
      puzzles,
    );
    expectIntact(!walk);
    return board;
  });
  read.expectOnlyPadding();
  return { boards, title, author };
}
