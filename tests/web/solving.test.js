import assert from "node:assert/strict";
import { test } from "node:test";
import { createEditor } from "../../web/app/editor.js";
import { createSolving } from "../../web/app/solving.js";
import { fakeSolver, reason } from "./fake-solver.js";
import { slide } from "./support.js";

const WALK = { start: [0, 0], moves: "RDL" };
const SOLVED = { status: "solved", ...WALK, optimal: true, reason: null };

function beginSearch(picture = "../..") {
  const { ask, asked } = fakeSolver();
  const editor = createEditor();
  editor.open(slide(picture));
  const solving = createSolving(editor.board, { ask });
  solving.solve();
  return { editor, solving, asked };
}

test("a late answer to an old board is never shown", async () => {
  const { editor, solving, asked } = beginSearch();
  editor.open(slide("../.*"));
  assert.equal(asked[0].signal.aborted, true);
  await asked[0].answer(SOLVED);
  assert.equal(solving.answer.value, null);
});

test("Stop keeps the best walk, unproved", () => {
  const { solving, asked } = beginSearch();
  asked[0].report({ settled: 0.2, best: WALK });
  asked[0].report({ settled: 0.4, best: null });
  assert.equal(solving.answer.value.settled, 0.4);
  solving.stop();
  const { status, proof, route } = solving.answer.value;
  assert.deepEqual([status, proof, route.walk], ["solved", "stopped", WALK]);
});

const LONG = { start: [0, 0], moves: "DRUL" };
const ROOM = ".../...";

test("an endless proof pauses into an answer, and the same job carries on without limit", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { solving, asked } = beginSearch();
  const state = () => [solving.answer.value.status, asked[0].paused.value];
  context.mock.timers.tick(60_000);
  asked[0].report({ settled: 1, best: WALK });
  context.mock.timers.tick(2999);
  assert.deepEqual(state(), ["searching", false]);
  context.mock.timers.tick(1);
  assert.deepEqual([...state(), solving.answer.value.proof], ["solved", true, "unfinished"]);
  solving.keepLooking();
  context.mock.timers.tick(60_000);
  assert.deepEqual([...state(), asked.length], ["searching", false, 1]);
});

test("a walk is replaced only by a shorter one, even across a pause", () => {
  const { solving, asked } = beginSearch(ROOM);
  asked[0].report({ settled: null, best: LONG });
  assert.deepEqual(solving.route.value.walk, LONG);
  solving.stop();
  asked[0].report({ settled: null, best: WALK });
  solving.keepLooking();
  asked[0].report({ settled: null, best: LONG });
  assert.deepEqual(solving.route.value.walk, WALK);
  solving.stop();
});

test("a proof that runs out of memory leaves its walk, and no count follows", async () => {
  const { solving, asked } = beginSearch();
  await asked[0].answer({ ...SOLVED, optimal: false, reason: reason("memory") });
  const { proof, paused } = solving.answer.value;
  assert.deepEqual([proof, paused, asked.length], ["memory", undefined, 1]);
});

test("a crash during the proof keeps the walk", async () => {
  const { solving, asked } = beginSearch();
  asked[0].report({ settled: null, best: WALK });
  await asked[0].crash();
  assert.deepEqual([solving.answer.value.proof, solving.solution.value.walk], ["crashed", WALK]);
});

test("Stop with no walk is unknown, not unsolvable", () => {
  const { solving } = beginSearch();
  solving.stop();
  assert.equal(solving.answer.value.status, "unknown");
});

for (const [count, exact, why, unique] of [
  [1, true, null, true],
  [1, false, reason("memory"), null],
  [2, false, reason("limit"), false],
]) {
  test(`a count of ${count}, exact ${exact}, makes unique ${unique}`, async () => {
    const { solving, asked } = beginSearch();
    await asked[0].answer(SOLVED);
    await asked[1].answer({ count, exact, reason: why });
    assert.equal(solving.answer.value.unique, unique);
  });
}

test("a crash while counting keeps the solution", async () => {
  const { solving, asked } = beginSearch();
  await asked[0].answer(SOLVED);
  await asked[1].crash();
  assert.equal(solving.answer.value.status, "solved");
});

test("a walk that does not solve the board is a failure, even from the solver", async () => {
  const { solving, asked } = beginSearch();
  await asked[0].answer({ ...SOLVED, moves: "RD" });
  assert.equal(solving.answer.value.status, "failed");
});
