import assert from "node:assert/strict";
import { test } from "node:test";
import { replay } from "../../web/model/rules.js";
import { frog, slide } from "./support.js";

const walk = (board, start, moves) => replay(board, { start, moves });

test("the frog jumps over water and sunken leaves", () => {
  assert.equal(walk(frog("o.Uo/..oo"), [0, 2], "RDLU"), null, "the start has sunk");
  const { stops, complete } = walk(frog("o.Do/..oo"), [0, 2], "DRUL");
  assert.deepEqual(stops.map(String), ["0,2", "1,2", "1,3", "0,3", "0,0"]);
  assert.equal(complete, true);
});

test("the frog never jumps backwards, unless it has no facing yet", () => {
  assert.equal(walk(frog("oR"), [0, 1], "L"), null);
  assert.equal(walk(frog("oSo"), [0, 1], "LR"), null);
  assert.equal(walk(frog("oS"), [0, 1], "L").complete, true);
});

test("the ball slides until a wall, the border or its trail", () => {
  const { stops, complete } = walk(slide(".../.../..."), [0, 0], "RDLUR");
  assert.deepEqual(stops.map(String), ["0,0", "0,2", "2,2", "2,0", "1,0", "1,1"]);
  assert.equal(complete, true);
  assert.equal(walk(slide("..*."), [0, 0], "R").complete, false);
  assert.equal(walk(slide("..*."), [0, 0], "RR"), null);
});

test("a walk begins on the fixed start, or on any cell to visit", () => {
  assert.equal(walk(slide("S."), [0, 1], "L"), null);
  assert.equal(walk(slide("*."), [0, 0], "R"), null);
  assert.equal(walk(slide(".."), [0, 2], "L"), null);
  assert.equal(walk(slide("*."), [0, 1], "").complete, true);
});
