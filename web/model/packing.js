// Writes the code that pack.js reads. The first screen only reads.

/** @import {Board} from "./board.js" */
/** @import {Pack} from "./pack.js" */
import { boardToBits, codeOf, sealed, toBits } from "./link.js";
import { COUNT_BITS, FIRST_LETTER, LENGTH_BITS, LETTER_BITS, PACK_PREFIX, toLine } from "./pack.js";

/** @param {string} text */
function textToBits(text) {
  const bytes = [...new TextEncoder().encode(toLine(text))];
  return toBits(bytes.length, LENGTH_BITS) + bytes.map((byte) => toBits(byte, 8)).join("");
}

/** A pack is written again at each letter of its title. @type {WeakMap<Board, string>} */
const written = new WeakMap();

/** @param {Board} board */
function bitsOf(board) {
  const bits = written.get(board) ?? boardToBits(board);
  written.set(board, bits);
  return bits;
}

/** One board with no title or author keeps the shorter code. @param {Pack} pack */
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
