import { coil } from "./coil.jsx";
import { dotsFor } from "./dots.js";
import { longcat } from "./longcat.jsx";
import { roll } from "./move.js";
import strings from "./strings/en.js";

/** @type {import("../../model/puzzle.js").Puzzle} */
export const slide = {
  name: "slide",
  letter: "s",
  symbols: "*.",
  undrawn: 1,
  startFaces: false,
  movesVary: true,
  isRepaired: true,
  move: roll,
  looks: [coil, longcat],
  strings,
  // biome-ignore format: a picture of the board
  sample: [
    "**.......",
    "...*.....",
    ".........",
    "...S.....",
    ".*.*..*..",
    ".*.......",
    ".........",
  ],
  suggestedSides: { easy: 6, medium: 12, hard: 15 },
  ruleExamples: [
    { name: "slide", rows: "S..*/..../....", moves: "R" },
    { name: "trail", rows: "S.../..../*...", moves: "RDLU", barred: "U" },
    { name: "goal", rows: "S.../**../**..", moves: "RDLU" },
  ],
  games: ["coil", "longcat"],
  dotsFor,
  foreignFormat: "coil",
  foreignAnswer: ({ start: [row, col], moves }) => `x=${col}&y=${row}&path=${moves}`,
  problem: {
    id: "boj9944",
    name: "BOJ 9944",
    address: "https://www.acmicpc.net/problem/9944",
    takes: (board) => board.start === null,
  },
};
