import { fromRows, toRows } from "../../web/model/board.js";

/** Boards are written as their rows, with slashes between. */
export const frog = (picture) => fromRows("frog", picture.split("/"));
export const slide = (picture) => fromRows("slide", picture.split("/"));
export const picture = (board) => toRows(board).join("/");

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
  return { puzzle, rows, cols, cells, start: null };
}
