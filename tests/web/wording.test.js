import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { wordReason } from "../../web/board/wording.js";
import { wordPar } from "../../web/features/play/par.js";
import { wordSolution } from "../../web/features/solve/wording.js";
import { hasMessage } from "../../web/locales/index.js";
import { frog, slide } from "./support.js";

const SHARED = ["empty", "split", "dead_ends", "exhausted", "time", "memory"];
const REASONS = [
  [
    [frog("oo"), frog("Uo")],
    [...SHARED, "lone_leaf", "core"],
  ],
  [[frog("Uo")], ["no_first_jump"]],
  [
    [slide(".."), slide("S.")],
    [...SHARED, "colours", "dead_end_colour", "start_colour"],
  ],
];

test("every reason has the page's own words, with no gap left", () => {
  for (const [boards, kinds] of REASONS) {
    for (const board of boards) {
      for (const kind of kinds) {
        assert.doesNotMatch(
          wordReason({ kind, cells: [[0, 0]], message: "fallback" }, board),
          /fallback|undefined/,
        );
      }
    }
  }
});

test("an unknown reason falls back to the solver's message", () => {
  assert.equal(wordReason({ kind: "novel", cells: [], message: "As it says." }, frog("o")), "As it says.");
});

test("every error of the wheel has a string", () => {
  const source = readFileSync(new URL("../../gridwalk/errors.py", import.meta.url), "utf8");
  const kinds = [...source.matchAll(/^ {4}"(\w+)": /gm)].map(([, kind]) => kind);
  assert.ok(kinds.includes("bad_cell"));
  assert.deepEqual(
    kinds.filter((kind) => !hasMessage(`error.${kind}`)),
    [],
  );
});

test("a win is called the fewest only with a proof", () => {
  assert.equal(wordPar(5, { moves: 5, proved: true }), "That is the fewest possible.");
  assert.equal(wordPar(6, { moves: 5, proved: true }), "The fewest possible is 5 moves.");
  assert.match(wordPar(6, { moves: 5, proved: false }), /5 moves, and perhaps in fewer/);
  for (const moves of [5, 6, Infinity]) assert.match(wordPar(5, { moves, proved: false }), /not known/);
});

test("only a proof is called shortest", () => {
  const route = { walk: { start: [0, 0], moves: "R" } };
  const word = (proof) => wordSolution({ route, proof }, slide("S."), {});
  assert.equal(word("shortest"), "No solution has fewer moves.");
  assert.equal(word("stopped"), "Stopped, not proved shortest.");
  for (const proof of ["unfinished", "memory"]) assert.match(word(proof), /not proved shortest/);
  for (const origin of ["link", "saved"]) assert.doesNotMatch(word(origin), /shortest|only/);
});
