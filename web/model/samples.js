import { fromRows } from "./board.js";

/** What a first visit shows. Each has exactly one solution. */
export const SAMPLES = {
  // biome-ignore format: a picture of the board
  frog: fromRows("frog", [
    "..o.....",
    ".oooo..o",
    "......oo",
    "oo...D..",
    "o..oooo.",
  ]),
  // biome-ignore format: a picture of the board
  slide: fromRows("slide", [
    "**.......",
    "...*.....",
    ".........",
    ".........",
    ".*.*..*..",
    ".*.......",
    ".........",
  ]),
};
