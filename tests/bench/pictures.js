// The share of made-up screenshots that are read exactly, for each look.
//   node --import=./tests/web/loader.js tests/bench/pictures.js [PICTURES] [FIRST_SEED]

import { sameBoard } from "../../web/model/board.js";
import { LOOKS, readBoard, screenshot } from "../web/screenshots.js";

const [count = 50, first = 1000] = process.argv.slice(2).map(Number);
const seeds = Array.from({ length: count }, (_, at) => first + at);
let allMissed = 0;

console.log("| look | read exactly | seeds missed |\n|---|---|---|");
for (const look of LOOKS) {
  const missed = seeds.filter((seed) => {
    const { pixels, board } = screenshot(look, seed);
    const read = readBoard(pixels);
    return !read || !sameBoard(read, board);
  });
  allMissed += missed.length;
  console.log(`| ${look} | ${count - missed.length} of ${count} | ${missed.join(" ")} |`);
}
console.log(`| all | ${(100 - (100 * allMissed) / (count * LOOKS.length)).toFixed(1)}% | |`);
const imagined = seeds.filter((seed) => readBoard(screenshot("none", seed).pixels));
console.log(`| no board | ${count - imagined.length} of ${count} refused | ${imagined.join(" ")} |`);
