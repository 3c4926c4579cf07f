import { look } from "./look.jsx";
import { jump } from "./move.js";
import strings from "./strings/en.js";

/** Kaeru Jump, and with no frog Hiroimono. @type {import("../../model/puzzle.js").Puzzle} */
export const frog = {
  name: "frog",
  letter: "f",
  symbols: ".o",
  undrawn: 0,
  startFaces: true,
  movesVary: false,
  move: jump,
  look,
  strings,
  // biome-ignore format: a picture of the board
  sample: [
    "..o.....",
    ".oooo..o",
    "......oo",
    "oo...D..",
    "o..oooo.",
  ],
  suggestedSides: { easy: 6, medium: 7, hard: 9 },
  loadExtras: () => import("./extras/frog.js"),
  foreignFormat: "puzzlink",
  // Its output gives no start.
  judges: (board) => board.start !== null,
};
