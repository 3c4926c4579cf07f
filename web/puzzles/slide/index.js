import { look } from "./look.jsx";
import { roll } from "./move.js";
import strings from "./strings/en.js";

/** Full Board, Mortal Coil and Longcat. @type {import("../../model/puzzle.js").Puzzle} */
export const slide = {
  name: "slide",
  letter: "s",
  symbols: "*.",
  undrawn: 1,
  startFaces: false,
  movesVary: true,
  move: roll,
  look,
  strings,
  // biome-ignore format: a picture of the board
  sample: [
    "**.......",
    "...*.....",
    ".........",
    ".........",
    ".*.*..*..",
    ".*.......",
    ".........",
  ],
  suggestedSides: { easy: 6, medium: 12, hard: 15 },
  loadExtras: () => import("./extras/slide.js"),
  foreignFormat: "coil",
  foreignAnswer: ({ start: [row, col], moves }) => `x=${col}&y=${row}&path=${moves}`,
  judges: () => true,
};
