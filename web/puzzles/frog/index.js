import { dotsFor } from "./dots.js";
import { jump } from "./move.js";
import { pond } from "./pond.jsx";
import { stones } from "./stones.jsx";
import strings from "./strings/en.js";

/** @type {import("../../model/puzzle.js").Puzzle} */
export const frog = {
  name: "frog",
  letter: "f",
  symbols: ".o",
  undrawn: 0,
  startFaces: true,
  movesVary: false,
  isRepaired: true,
  move: jump,
  looks: [stones, pond],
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
  ruleExamples: [
    { name: "jump", rows: "R.oo/.o../...o", moves: "R" },
    { name: "back", rows: ".o../.D../.o.o", moves: "D", barred: "U" },
    { name: "goal", rows: "R..o/..../.o.o", moves: "RDL" },
  ],
  faultExamples: {
    lone_leaf: "D../..!/o..",
    split: "R.!/.../o..",
    dead_ends: "!U!",
    next_or_last: "!o!/R!.",
    rooms: ".!.Lo/..!.!/..!.!",
  },
  games: ["hiroimono", "frog"],
  leadsFixed: true,
  dotsFor,
  foreignFormat: "puzzlink",
  problem: {
    id: "aoj2223",
    name: "AOJ 2223",
    address: "https://onlinejudge.u-aizu.ac.jp/problems/2223",
    // Its output gives no start.
    takes: (board) => board.start !== null,
    example: {
      // biome-ignore format: a picture of the board
      rows: [
        "o.o.o..",
        "o....oo",
        "oooooo.",
        ".Ro.o..",
        "o..o.o.",
      ],
      walk: { start: [3, 1], moves: "ULDRRULLLDRULLDRR" },
      output: "ULDRRULLLDRULLDRR",
    },
  },
};
