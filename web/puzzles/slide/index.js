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
  faultExamples: {
    split: "!S./**.",
    dead_ends: "S.../*!*!",
    colours: "S!*/!.!",
    dead_end_colour: ".S./.../**./!..",
    rooms: "S.**/...!/!*!!",
    corridor_colour: "!S!/.../..*/...",
    junction: ".S./!*./!!./!**/.!*",
    two_corridors: "!S!/.../.../**!",
  },
  games: ["coil", "longcat"],
  dotsFor,
  foreignFormat: "coil",
  foreignAnswer: ({ start: [row, col], moves }) => `x=${col}&y=${row}&path=${moves}`,
  problem: {
    id: "boj9944",
    name: "BOJ 9944",
    address: "https://www.acmicpc.net/problem/9944",
    takes: (board) => board.start === null,
    example: {
      // biome-ignore format: a picture of the board
      rows: [
        ".......",
        ".....*.",
        "...*...",
        ".*.....",
        "......*",
      ],
      walk: { start: [3, 6], moves: "ULDRULULDRDR" },
      output: "Case 1: 12",
    },
    pitfall: {
      name: "crossing",
      rows: ".../.../...",
      walks: [
        { start: [0, 0], moves: "RDLU" },
        { start: [0, 0], moves: "RDLUR" },
      ],
    },
  },
};
