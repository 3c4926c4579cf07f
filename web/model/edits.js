import { blankBoard, indexOf, isOpen, MAX_SIDE, onBoard, turned } from "./board.js";

/** A start cannot outlive the cell that it stands on.
 * @param {Board} board @returns {Board} */
function withoutStrandedStart(board) {
  return board.start && !isOpen(board, board.start.cell) ? { ...board, start: null } : board;
}

/** Returns the same board when no cell changes.
 * @param {Board} board @param {Cell[]} targets @param {number} value */
export function paint(board, targets, value) {
  const changed = targets.map((cell) => indexOf(board, cell)).filter((at) => board.cells[at] !== value);
  if (changed.length === 0) return board;
  const cells = board.cells.slice();
  for (const at of changed) cells[at] = value;
  return withoutStrandedStart({ ...board, cells });
}

/** Opens the cell under the start, and leaves no trace where it stood.
 * @param {Board} board @param {Start | null} start @returns {Board} */
export function setStart(board, start) {
  const bare = board.start?.madeRoom ? paint(board, [board.start.cell], 0) : board;
  if (!start) return { ...bare, start };
  return { ...paint(bare, [start.cell], 1), start: { ...start, madeRoom: !isOpen(bare, start.cell) } };
}

/** A start that faces turns through the four directions and then "any".
 * @param {Board} board @param {Start} start */
export function turnStart(board, { cell, facing }) {
  if (!board.puzzle.startFaces) return board;
  if (facing === "L") return setStart(board, { cell, facing: null });
  return setStart(board, { cell, facing: facing ? turned(facing, 1) : "U" });
}

/**
 * Puts a start on the cell to visit that is nearest to the one wanted, or there itself if there is none.
 * @param {Board} board @param {Start} wanted
 */
export function withStartNear(board, { cell: [row, col], facing }) {
  /** @type {Cell} */
  let cell = [Math.min(row, board.rows - 1), Math.min(col, board.cols - 1)];
  let least = Infinity;
  board.cells.forEach((value, at) => {
    /** @type {Cell} */
    const each = [Math.floor(at / board.cols), at % board.cols];
    const distance = Math.hypot(each[0] - row, each[1] - col);
    if (value && distance < least) [cell, least] = [each, distance];
  });
  return setStart(board, { cell, facing });
}

/** Empties the board. A fixed start stays, since it decides which game this is.
 * @param {Board} board */
export function clear({ puzzle, rows, cols, start }) {
  return setStart(blankBoard(puzzle, rows, cols), start);
}

/** @param {Board} board @returns {Board} */
export function invert(board) {
  return setStart({ ...board, cells: board.cells.map((value) => 1 - value), start: null }, board.start);
}

/**
 * Copies the board onto a blank one of the given size, dropping what falls outside.
 * @param {Board} board @param {number} rows @param {number} cols
 * @param {(cell: Cell) => Cell} place @param {(facing: Direction) => Direction} face
 */
function rearrange(board, rows, cols, place, face = (facing) => facing) {
  const next = blankBoard(board.puzzle, rows, cols);
  board.cells.forEach((value, at) => {
    const cell = place([Math.floor(at / board.cols), at % board.cols]);
    if (onBoard(next, cell)) next.cells[indexOf(next, cell)] = value;
  });
  const { start } = board;
  return withoutStrandedStart({
    ...next,
    start: start && { ...start, cell: place(start.cell), facing: start.facing && face(start.facing) },
  });
}

/** @param {number} length */
export function isValidSide(length) {
  return Number.isInteger(length) && length >= 1 && length <= MAX_SIDE;
}

/** Moves the edges to those of `area`, if that makes a valid size.
 * @param {Board} board @param {Area} area */
export function reframe(board, { top, left, bottom, right }) {
  if (!isValidSide(bottom - top) || !isValidSide(right - left)) return board;
  return rearrange(board, bottom - top, right - left, ([row, col]) => [row - top, col - left]);
}

/** Cuts off the margins that hold nothing to visit, which leaves the puzzle the same.
 * @param {Board} board */
export function crop(board) {
  const area = { top: board.rows, left: board.cols, bottom: 0, right: 0 };
  board.cells.forEach((value, at) => {
    if (value === 0) return;
    const row = Math.floor(at / board.cols);
    const col = at % board.cols;
    area.top = Math.min(area.top, row);
    area.left = Math.min(area.left, col);
    area.bottom = Math.max(area.bottom, row + 1);
    area.right = Math.max(area.right, col + 1);
  });
  return reframe(board, area);
}

/** A quarter turn clockwise.
 * @param {Board} board */
export function rotate(board) {
  const { rows, cols } = board;
  return rearrange(
    board,
    cols,
    rows,
    ([row, col]) => [col, rows - 1 - row],
    (facing) => turned(facing, 1),
  );
}

/** Swaps left and right.
 * @param {Board} board */
export function mirror(board) {
  const { rows, cols } = board;
  return rearrange(
    board,
    rows,
    cols,
    ([row, col]) => [row, cols - 1 - col],
    (facing) => ("LR".includes(facing) ? turned(facing, 2) : facing),
  );
}

/** With each of these cells drawn if it was not, and else erased.
 * @param {Board} board @param {Cell[]} cells */
export function flip(board, cells) {
  const [opened, closed] = [false, true].map((was) => cells.filter((cell) => isOpen(board, cell) === was));
  return paint(paint(board, opened, 1), closed, 0);
}
