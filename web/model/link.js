// The link code, which is frozen: "gw1", the puzzle's letter, a stream of bits, and a CRC-32 of all that.
// The wheel has the same codec, and a parity test holds the two together.

import { DIRECTIONS, isOpen, MAX_SIDE } from "./board.js";

const PREFIX = "gw1";
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const GROUP_BITS = 11;
const SIDE_BITS = 11;
const START_KIND_BITS = 3;
const MOVE_COUNT_BITS = 22;
const CHECK_BITS = 33;
const CHECK_DIGITS = 6;

/** What each start kind faces; kind 0 is no start at all. */
const FACINGS = [undefined, null, ...DIRECTIONS];

export class LinkError extends Error {
  /** @param {"damaged" | "newer" | "too_large"} kind */
  constructor(kind) {
    super(`Cannot open the link: ${kind}`);
    this.kind = kind;
  }
}

/** @param {unknown} condition @returns {asserts condition} */
export function expectIntact(condition) {
  if (!condition) throw new LinkError("damaged");
}

/** @param {string} ascii */
export function crc32(ascii) {
  let crc = ~0;
  for (let at = 0; at < ascii.length; at++) {
    crc ^= ascii.charCodeAt(at);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

/** @param {number} value @param {number} width */
export function toBits(value, width) {
  return value.toString(2).padStart(width, "0");
}

/** @param {string} bits */
function bitsToDigits(bits) {
  let digits = "";
  for (let at = 0; at < bits.length; at += GROUP_BITS) {
    const group = Number.parseInt(bits.slice(at, at + GROUP_BITS).padEnd(GROUP_BITS, "0"), 2);
    digits += DIGITS[Math.floor(group / DIGITS.length)] + DIGITS[group % DIGITS.length];
  }
  return digits;
}

/** @param {string} text */
function checkDigits(text) {
  return bitsToDigits(toBits(crc32(text), CHECK_BITS));
}

/** @param {Cell} pair */
function pairToBits([first, second]) {
  return toBits(first, SIDE_BITS) + toBits(second, SIDE_BITS);
}

/** @param {Walk} walk */
function walkToBits({ start, moves }) {
  const steps = Array.from(moves, (move) => toBits(DIRECTIONS.indexOf(/** @type {Direction} */ (move)), 2));
  return pairToBits(start) + toBits(moves.length, MOVE_COUNT_BITS) + steps.join("");
}

/** @param {Board} board @param {Walk | null} walk */
export function boardToBits(board, walk = null) {
  return [
    pairToBits([board.rows, board.cols]),
    toBits(FACINGS.indexOf(board.start?.facing), START_KIND_BITS),
    board.start ? pairToBits(board.start.cell) : "",
    walk ? "1" : "0",
    board.cells.join(""),
    walk ? walkToBits(walk) : "",
  ].join("");
}

/** The whole code for these bits.
 * @param {string} prefix @param {string} bits */
export function sealed(prefix, bits) {
  const text = prefix + bitsToDigits(bits);
  return text + checkDigits(text);
}

/** @param {Board} board @param {Walk | null} walk */
export function encodeLink(board, walk = null) {
  return sealed(PREFIX + board.puzzle.letter, boardToBits(board, walk));
}

/** @type {WeakMap<Board, string>} */
const codes = new WeakMap();

/** A board's code is its key in saved work and in the cache, so each is worked out once.
 * @param {Board} board */
export function codeOf(board) {
  const code = codes.get(board) ?? encodeLink(board);
  codes.set(board, code);
  return code;
}

/** Reads numbers from the front of a code's bits, if its check is right.
 * @param {string} code */
export function readerOf(code) {
  const text = code.slice(0, -CHECK_DIGITS);
  expectIntact(/^gw\d[a-z][0-9A-Za-z]*$/.test(text) && code.endsWith(checkDigits(text)));
  const digits = text.slice(PREFIX.length + 1);
  let next = 0;
  let group = 0;
  let unread = 0;

  function bit() {
    if (unread === 0) {
      expectIntact(next + 2 <= digits.length);
      group = DIGITS.indexOf(digits[next]) * DIGITS.length + DIGITS.indexOf(digits[next + 1]);
      expectIntact(group < 1 << GROUP_BITS);
      next += 2;
      unread = GROUP_BITS;
    }
    return (group >> --unread) & 1;
  }

  /** @param {number} width */
  function number(width) {
    let value = 0;
    for (let count = 0; count < width; count++) value = value * 2 + bit();
    return value;
  }

  return {
    bit,
    number,
    /** @returns {Cell} */
    pair: () => [number(SIDE_BITS), number(SIDE_BITS)],
    expectOnlyPadding: () => expectIntact(number(unread) === 0 && next === digits.length),
  };
}

/** @param {ReturnType<typeof readerOf>} read @returns {Walk} */
function readWalk(read) {
  const start = read.pair();
  let moves = "";
  for (let count = read.number(MOVE_COUNT_BITS); count > 0; count--) moves += DIRECTIONS[read.number(2)];
  return { start, moves };
}

/**
 * The walk comes back as written: replay it before trusting it.
 * @param {string} code @param {Puzzle[]} puzzles @returns {{board: Board, walk: Walk | null}} @throws {LinkError}
 */
export function decodeLink(code, puzzles, maxSide = MAX_SIDE) {
  if (Number(/^gw(\d{1,4})[a-z]/.exec(code)?.[1]) > 1) throw new LinkError("newer");
  expectIntact(code.startsWith(PREFIX));
  const read = readerOf(code);
  const found = readBoard(read, code[PREFIX.length], puzzles, maxSide);
  read.expectOnlyPadding();
  return found;
}

/** @param {ReturnType<typeof readerOf>} read @param {string} letter @param {Puzzle[]} puzzles @returns {{board: Board, walk: Walk | null}} */
export function readBoard(read, letter, puzzles, maxSide = MAX_SIDE) {
  const puzzle = puzzles.find((each) => each.letter === letter);
  if (!puzzle) throw new LinkError("newer");
  const [rows, cols] = read.pair();
  expectIntact(rows > 0 && cols > 0);
  if (rows > maxSide || cols > maxSide) throw new LinkError("too_large");
  const startKind = read.number(START_KIND_BITS);
  const facing = FACINGS[startKind];
  expectIntact(startKind < FACINGS.length && (!facing || puzzle.startFaces));
  const start = facing === undefined ? null : { cell: read.pair(), facing };
  const hasWalk = read.bit();
  const board = { puzzle, rows, cols, cells: new Uint8Array(rows * cols).map(read.bit), start };
  const walk = hasWalk ? readWalk(read) : null;
  expectIntact((!start || isOpen(board, start.cell)) && (!walk || isOpen(board, walk.start)));
  return { board, walk };
}

/** Picks the code out of an address or a sentence; null when there is none.
 * @param {string} text */
export function findLinkCode(text) {
  const found = /(?:#|%23)(gw\d[0-9A-Za-z]*)/.exec(text) ?? /(?:^|[^0-9A-Za-z])(gw\d[0-9A-Za-z]*)/.exec(text);
  return found ? found[1] : null;
}

/**
 * Whether the text may hold a board besides this link. Only the solver's reader can tell for sure.
 * @param {string} text @param {string} code
 */
export function mayHoldMore(text, code) {
  const rest = text
    .normalize("NFKC")
    .replace(/gw\d[0-9A-Za-z]*/g, (found) => (found === code ? "link" : found));
  const isRowLike = (/** @type {string} */ line) => line.trim() && !/[^\P{L}oxurdls]/iu.test(line);
  return /gw\d|board"?[=:]|goishi/.test(rest) || rest.split(/[\r\n]/).some(isRowLike);
}
