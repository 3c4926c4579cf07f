import { isOpen, OFFSETS, onBoard, sameCell } from "../../model/board.js";

/** @type {import("../../model/puzzle.js").Move} */
export function roll(remaining, from, direction, _facing, board) {
  // Plain numbers: a cell object for each step stalls the page on a 300×300 board.
  const { rows, cols, cells } = remaining;
  const down = OFFSETS[direction][0];
  const across = OFFSETS[direction][1];
  let row = from[0] + down;
  let col = from[1] + across;
  while (row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col]) {
    cells[row * cols + col] = 0;
    row += down;
    col += across;
  }
  /** @type {Cell} */
  const stop = [row - down, col - across];
  if (!sameCell(stop, from)) return stop;
  if (!onBoard(board, [row, col])) return "border";
  return isOpen(board, [row, col]) ? "trail" : "wall";
}
