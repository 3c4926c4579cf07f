// The link code of a pack, which is frozen as that of a board is. The wheel has the same codec.

import { boardToBits, codeOf, expectIntact, readBoard, readerOf, sealed, toBits } from "./link.js";

/** @typedef {{boards: Board[], title: string, author: string}} Pack */

export const PACK_PREFIX = "gw2p";
export const MOST_BOARDS = 200;
const LONGEST_TEXT = 100;
const NOT_TEXT = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;
const LENGTH_BITS = 9;
const COUNT_BITS = 8;
const LETTER_BITS = 5;
const FIRST_LETTER = 97;

/** Makes text fit for a title or an author: one line, and not too long.
 * @param {string} text */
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

/** @param {string} text */
function textToBits(text) {
  const bytes = [...new TextEncoder().encode(toLine(text))];
  return toBits(bytes.length, LENGTH_BITS) + bytes.map((byte) => toBits(byte, 8)).join("");
}

/** Each board's bits are kept, since a pack is encoded again at each letter of its title.
 * @type {WeakMap<Board, string>} */
const written = new WeakMap();

/** @param {Board} board */
function bitsOf(board) {
  const bits = written.get(board) ?? boardToBits(board);
  written.set(board, bits);
  return bits;
}

/** One board with no title or author keeps the shorter code.
 * @param {Pack} pack */
export function encodePack({ boards, title, author }) {
  if (boards.length === 1 && !title && !author) return codeOf(boards[0]);
  const each = boards.map(
    (board) => toBits(board.puzzle.letter.charCodeAt(0) - FIRST_LETTER, LETTER_BITS) + bitsOf(board),
  );
  return sealed(
    PACK_PREFIX,
    textToBits(title) + textToBits(author) + toBits(boards.length, COUNT_BITS) + each.join(""),
  );
}
