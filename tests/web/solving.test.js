import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { createEditor } from "../../web/app/editor.js";
import { createSolving } from "../../web/app/solving.js";
import { SolverFailure } from "../../web/solver/errors.js";
import { slide } from "./support.js";

const WALK = { start: [0, 0], moves: "RDL" };
const SOLVED = { status: "solved", ...WALK, optimal: true, reason: null };

/** A search on a solver that ignores aborts, and answers when the test says so. */
function beginSearch() {
  const asked = [];
  const ask = (_, options) => new Promise((resolve, reject) => asked.push({ ...options, resolve, reject }));
  const editor = createEditor();
  editor.open(slide("../.."));
  const solving = createSolving(editor.board, { ask });
  solving.solve();
  return { editor, solving, asked };
}

test("a late answer to an old board is never shown", async () => {
  const { editor, solving, asked } = beginSearch();
  editor.open(slide("../.*"));
  assert.equal(asked[0].signal.aborted, true);
  asked[0].resolve(SOLVED);
  await settle();
  assert.equal(solving.answer.value, null);
});

test("Stop keeps the best walk, unproved", () => {
  const { solving, asked } = beginSearch();
  asked[0].onProgress({ settled: 0.2, best: WALK });
  asked[0].onProgress({ settled: 0.4, best: null });
  assert.equal(solving.answer.value.settled, 0.4);
  solving.stop();
  const { status, proof, route } = solving.answer.value;
  assert.deepEqual([status, proof, route.walk], ["solved", "stopped", WALK]);
});

test("Stop with no walk is unknown, not unsolvable", () => {
  const { solving } = beginSearch();
  solving.stop();
  assert.equal(solving.answer.value.status, "unknown");
});

for (const [count, exact, unique] of [
  [1, true, true],
  [1, false, null],
  [2, false, false],
]) {
  test(`a count of ${count}, exact ${exact}, makes unique ${unique}`, async () => {
    const { solving, asked } = beginSearch();
    asked[0].resolve(SOLVED);
    await settle();
    asked[1].resolve({ count, exact });
    await settle();
    assert.equal(solving.answer.value.unique, unique);
  });
}

test("a crash while counting keeps the solution", async () => {
  const { solving, asked } = beginSearch();
  asked[0].resolve(SOLVED);
  await settle();
  asked[1].reject(new SolverFailure("crash", "gone"));
  await settle();
  assert.equal(solving.answer.value.status, "solved");
});

test("a walk that does not solve the board is a failure, even from the solver", async () => {
  const { solving, asked } = beginSearch();
  asked[0].resolve({ ...SOLVED, moves: "RD" });
  await settle();
  assert.equal(solving.answer.value.status, "failed");
});
