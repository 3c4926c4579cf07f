import { toRows } from "../../web/model/board.js";
import { fromWire, PUZZLES } from "../../web/puzzles/index.js";

/** Boards are written as their rows, with slashes between. */
export const frog = (picture) => fromWire({ puzzle: "frog", rows: picture.split("/") });
export const slide = (picture) => fromWire({ puzzle: "slide", rows: picture.split("/") });
export const picture = (board) => toRows(board).join("/");
export const walk = (moves, start = [0, 0]) => ({ start, moves });

/** Repeatable numbers in [0, 1). */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function randomBoard(random, puzzle, rows, cols) {
  const cells = Uint8Array.from({ length: rows * cols }, () => Number(random() < 0.5));
  return { puzzle: PUZZLES.find(({ name }) => name === puzzle), rows, cols, cells, start: null };
}
