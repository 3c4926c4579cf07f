// Several boards and the judge's output, on a solver that answers when the test says so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { appOnFakeSolver } from "./fake-app.js";
import { reason } from "./fake-solver.js";
import { picture } from "./support.js";

const proved = (line, moves) => ({
  status: "solved",
  start: [0, 0],
  moves,
  optimal: true,
  reason: null,
  line,
});

function begin(puzzle, ...pictures) {
  const app = appOnFakeSolver();
  app.collection.open(pictures.map((each) => ({ puzzle, rows: each.split("/") })));
  return app;
}

test("the place among several boards follows equal boards, undo and other work", () => {
  const { collection, editor } = begin("slide", "..", "..", "...");
  collection.show(1);
  collection.show(2);
  editor.undo();
  assert.deepEqual([collection.at.value, picture(editor.board.value)], [1, ".."]);
  editor.switchPuzzle("frog");
  assert.equal(collection.at.value, undefined);
});

test("the judge's output stops, resumes, and ends before an unproved answer", async () => {
  const { judging, dialog, asked, answer } = begin("slide", ".", "..", "...", "....");
  dialog.value = "judge";
  await answer(proved("Case 1: 0", ""));
  judging.stop();
  await answer(proved("late", "R"));
  judging.resume();
  await answer(proved("Case 2: 1", "R"));
  await answer({ ...proved(null, "R"), optimal: false, reason: reason("memory") });
  assert.deepEqual(judging.output.value, { text: "Case 1: 0\nCase 2: 1\n", done: 2 });
  assert.deepEqual([judging.error.value.key, judging.busy.value], ["judge.unproved", false]);
  assert.deepEqual(
    asked.map((each) => each.case),
    [1, 2, 2, 3],
  );
});

test("a pond of one leaf is an empty line, and a frogless pond is refused before any work", async () => {
  const { judging, collection, dialog, asked, answer } = begin("frog", "U", "Ro");
  dialog.value = "judge";
  await answer(proved("", ""));
  assert.deepEqual(judging.output.value, { text: "\n", done: 1 });
  collection.open(["Ro", "oo"].map((row) => ({ puzzle: "frog", rows: [row] })));
  judging.resume();
  assert.deepEqual(
    [judging.error.value.values, judging.output.value.text, asked.length],
    [{ number: 2 }, "", 2],
  );
});
