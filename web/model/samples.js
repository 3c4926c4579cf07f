import { fromRows } from "./board.js";

/** What a first visit shows. Each has exactly one solution. */
export const SAMPLES = {
  // biome-ignore format: a picture of the board
  frog: fromRows("frog", [
    "..o.....",
    ".oooo..o",
    "......oo",
    "oo......",
    "o..oooo.",
    ".....U..",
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
