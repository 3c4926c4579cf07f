/**
 * @typedef {"U" | "R" | "D" | "L"} Direction
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{cell: Cell, facing: Direction | null, madeRoom?: boolean}} Start
 *   `madeRoom` says that its cell was opened for it, and closes again when it leaves.
 * @typedef {{start: Cell, moves: string}} Walk
 * @typedef {{top: number, left: number, bottom: number, right: number}} Area  Bottom and right are outside it.
 */

/**
 * A value: never changed once made.
 * @typedef {object} Board
 * @property {Puzzle} puzzle
 * @property {number} rows
 * @property {number} cols
 * @property {Uint8Array} cells  In reading order; 1 is a cell to visit.
 * @property {Start | null} start  Null leaves the start free.
 */

/** Of a board that is edited, played or linked. A larger one is only shown and solved. */
export const MAX_SIDE = 300;

/** Clockwise.
 * @type {Direction[]} */
export const DIRECTIONS = ["U", "R", "D", "L"];

/** @type {Record<string, Cell>} */
export const OFFSETS = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

/** @param {Direction} direction @param {number} quarters clockwise */
export function turned(direction, quarters) {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];
}

/** @param {Cell} cell @param {Direction} direction @returns {Cell} */
export function neighbour([row, col], direction) {
  return [row + OFFSETS[direction][0], col + OFFSETS[direction][1]];
}

/** @param {Puzzle} puzzle @param {number} rows @param {number} cols @returns {Board} */
export function blankBoard(puzzle, rows, cols) {
  return { puzzle, rows, cols, cells: new Uint8Array(rows * cols).fill(puzzle.undrawn), start: null };
}

/** @param {Board} board */
export function isLarge({ rows, cols }) {
  return Math.max(rows, cols) > MAX_SIDE;
}

/** @param {Board} board @returns {Area} */
export function wholeArea(board) {
  return { top: 0, left: 0, bottom: board.rows, right: board.cols };
}

/** @param {Area} area @param {Cell} cell */
export function inArea(area, [row, col]) {
  return row >= area.top && row < area.bottom && col >= area.left && col < area.right;
}

/** @param {Board} board @param {Cell} cell */
export function onBoard(board, [row, col]) {
  return row >= 0 && row < board.rows && col >= 0 && col < board.cols;
}

/** @param {Board} board @param {Cell} cell */
export function indexOf(board, [row, col]) {
  return row * board.cols + col;
}

/** Whether a walk has to visit the cell.
 * @param {Board} board @param {Cell} cell */
export function isOpen(board, cell) {
  return onBoard(board, cell) && board.cells[indexOf(board, cell)] === 1;
}

/** @param {Cell | undefined} a @param {Cell | undefined} b */
export function sameCell(a, b) {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** @param {Board} a @param {Board} b */
export function sameBoard(a, b) {
  return (
    a.puzzle === b.puzzle &&
    a.rows === b.rows &&
    a.cols === b.cols &&
    sameCell(a.start?.cell, b.start?.cell) &&
    a.start?.facing === b.start?.facing &&
    a.cells.every((value, index) => value === b.cells[index])
  );
}

/**
 * Builds a board from canonical rows, as the solver sends them. People's text goes to the solver instead.
 * @param {Puzzle} puzzle @param {string[]} rows @returns {Board}
 */
export function fromRows(puzzle, rows) {
  const cols = rows[0].length;
  const text = rows.join("");
  const closed = puzzle.symbols.charCodeAt(0);
  const cells = new TextEncoder().encode(text).map((symbol) => Number(symbol !== closed));
  const at = text.search(/[URDLS]/);
  const facing = DIRECTIONS.find((direction) => direction === text[at]) ?? null;
  /** @type {Start | null} */
  const start = at < 0 ? null : { cell: [Math.floor(at / cols), at % cols], facing };
  return { puzzle, rows: rows.length, cols, cells, start };
}

/** @param {Board} board @returns {string[]} */
export function toRows(board) {
  const { puzzle, rows, cols, cells, start } = board;
  const symbols = cells.map((value) => puzzle.symbols.charCodeAt(value));
  if (start) symbols[indexOf(board, start.cell)] = (start.facing ?? "S").charCodeAt(0);
  const text = new TextDecoder().decode(symbols);
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols));
}

/** Board text, with its size line.
 * @param {Board} board */
export function toText(board) {
  return `${board.rows} ${board.cols}\n${toRows(board).join("\n")}\n`;
}

/** Whether nothing is drawn on it but a start.
 * @param {Board} board */
export function isUndrawn(board) {
  const startAt = board.start && indexOf(board, board.start.cell);
  return board.cells.every((value, at) => value === board.puzzle.undrawn || at === startAt);
}

/** Whether the board has nothing to visit.
 * @param {Board} board */
export function isBlank({ cells }) {
  return !cells.includes(1);
}

/** @param {Board} board */
export function countOpen({ cells }) {
  return cells.reduce((sum, value) => sum + value, 0);
}

/** A cell's row and column as people count them, from 1.
 * @param {Cell} cell */
export function rowAndCol([row, col]) {
  return { row: row + 1, col: col + 1 };
}

/** The cells to visit, in reading order.
 * @param {Board} board @returns {Cell[]} */
export function openCells({ cells, cols }) {
  return [...cells.keys()].filter((at) => cells[at]).map((at) => [Math.floor(at / cols), at % cols]);
}

/** Whether the cell holds what the brush draws.
 * @param {Board} board @param {Cell} cell */
export const isDrawn = (board, cell) => board.cells[indexOf(board, cell)] !== board.puzzle.undrawn;
