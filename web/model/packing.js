// Writes the code that pack.js reads. The first screen only reads.

/** @import {Pack} from "./pack.js" */
import { boardToBits, codeOf, sealed, toBits } from "./link.js";
import { COUNT_BITS, FIRST_LETTER, LENGTH_BITS, LETTER_BITS, PACK_PREFIX, toLine } from "./pack.js";

/** @param {string} text */
function textToBits(text) {
  const bytes = [...new TextEncoder().encode(toLine(text))];
  return toBits(bytes.length, LENGTH_BITS) + bytes.map((byte) => toBits(byte, 8)).join("");
}

/** One board with no title or author keeps the shorter code. @param {Pack} pack */
export function encodePack({ boards, title, author }) {
  if (boards.length === 1 && !title && !author) return codeOf(boards[0]);
  const each = boards.map(
    (board) => toBits(board.puzzle.letter.charCodeAt(0) - FIRST_LETTER, LETTER_BITS) + boardToBits(board),
  );
  return sealed(
    PACK_PREFIX,
    textToBits(title) + textToBits(author) + toBits(boards.length, COUNT_BITS) + each.join(""),
  );
}
