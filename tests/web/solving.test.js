// Solve and the count beside it, on a solver that answers when the test says so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { countingOf } from "../../web/features/analyse/counting.js";
import { openText } from "../../web/features/open/reading.js";
import { solve } from "../../web/features/solve/solving.js";
import { invert } from "../../web/model/edits.js";
import { isFinal } from "../../web/session/activity.js";
import { reason, refusal } from "./fake-solver.js";
import { tabWith, wait } from "./fake-tab.js";
import { frog, picture, slide, walk } from "./support.js";

const WALK = walk("RDL");
const SOLVED = { status: "solved", ...WALK, optimal: true, reason: null };
const SPLIT = reason("split", [[0, 2]]);
const UNSETTLED = { walks: [], complete: false, reason: reason("time") };
const ONLY = { walks: [WALK], complete: true, reason: null };

function begin(rows = "../..", screen = "draw") {
  const tab = tabWith(slide(rows), screen);
  return Object.assign(tab, {
    counting: countingOf(tab),
    wait: (milliseconds = 1000) => wait(milliseconds),
    shown: () => tab.activity.value?.answer,
    ops: () => tab.asked.map(({ op }) => op),
  });
}

function beginSearch(rows) {
  const tab = begin(rows);
  solve(tab);
  return tab;
}

test("a late answer to an old board is never shown", async () => {
  const tab = beginSearch();
  tab.draw(slide("../.*"));
  assert.equal(tab.asked[0].signal.aborted, true);
  await tab.asked[0].answer(SOLVED);
  assert.deepEqual([tab.activity.value, tab.known.value], [null, {}]);
});

test("Stop keeps the best walk, unproved, and with no walk is unknown", () => {
  const tab = beginSearch();
  tab.activity.value.stop();
  assert.deepEqual([tab.shown().status, !isFinal(tab.shown())], ["unknown", true]);
  solve(tab);
  tab.asked[1].report({ settled: 0.2, best: WALK });
  tab.asked[1].report({ settled: 0.4, best: null });
  assert.equal(tab.activity.value.settled, 0.4);
  tab.activity.value.stop();
  assert.deepEqual([tab.shown().proof, tab.shown().route.walk], ["stopped", WALK]);
});

test("an endless proof pauses into an answer, and the same job carries on without limit", () => {
  const tab = beginSearch();
  const state = () => [tab.activity.value.kind, tab.asked[0].paused.value];
  tab.wait(60_000);
  tab.asked[0].report({ settled: 1, best: WALK });
  tab.wait(2999);
  assert.deepEqual(state(), ["search", false]);
  tab.wait(1);
  assert.deepEqual([...state(), tab.shown().proof], ["answer", true, "unfinished"]);
  tab.activity.value.resume();
  tab.wait(60_000);
  assert.deepEqual([...state(), tab.asked.length], ["search", false, 1]);
});

test("a walk is replaced only by a shorter one, even across a pause", () => {
  const { asked, activity } = beginSearch(".../...");
  asked[0].report({ settled: null, best: walk("DRUL") });
  activity.value.stop();
  asked[0].report({ settled: null, best: WALK });
  activity.value.resume();
  asked[0].report({ settled: null, best: walk("DRUL") });
  assert.deepEqual(activity.value.answer.route.walk, WALK);
});

test("a proof that runs out of memory or crashes leaves its walk, and is not remembered as proved", async () => {
  const tab = beginSearch();
  await tab.answer({ ...SOLVED, optimal: false, reason: reason("memory") });
  assert.deepEqual([tab.shown().proof, tab.activity.value.resume], ["memory", undefined]);
  solve(tab);
  tab.asked[1].report({ settled: null, best: WALK });
  await tab.asked[1].crash();
  assert.deepEqual(
    [tab.shown().proof, tab.shown().route.walk, tab.known.value.answer],
    ["crashed", WALK, undefined],
  );
});

test("a walk that does not solve the board is a failure, even from the solver", async () => {
  const tab = beginSearch();
  await tab.answer({ ...SOLVED, moves: "RD" });
  assert.equal(tab.shown().status, "failed");
});

for (const [walks, complete, why, count] of [
  [[], true, SPLIT, "none"],
  [[], false, reason("time"), "unknown"],
  [[WALK], true, null, "one"],
  [[WALK], false, reason("time"), "some"],
  [[WALK, walk("DRU")], false, reason("limit"), "several"],
  [[walk("R")], true, null, "unknown"],
]) {
  test(`${walks.map(({ moves }) => moves)}, complete ${complete}, is the count ${count}`, async () => {
    const { known, answer, wait } = begin();
    wait();
    await answer({ walks, complete, reason: why });
    assert.equal(known.value.count, count);
  });
}

test("a unique board costs two jobs, however often it is solved and come back to", async () => {
  const tab = begin();
  tab.wait();
  await tab.answer(ONLY);
  tab.wait();
  await tab.answer({ difficulty: "easy", hardest: 0, exact: true, walk: null });
  solve(tab);
  assert.deepEqual([tab.shown().proof, !isFinal(tab.shown())], ["shortest", false]);
  tab.editor.edit(invert);
  tab.undoing().undo();
  tab.wait();
  assert.deepEqual([tab.ops(), tab.known.value.grade.difficulty], [["solutions", "difficulty"], "easy"]);
});

test("the count is debounced and bounded, and a late one is never shown", async () => {
  const { draw, known, asked, answer, wait } = begin("..");
  for (const rows of ["...", "...."]) draw(slide(rows));
  wait();
  assert.deepEqual([asked.length, asked[0].board.rows, asked[0].time_limit], [1, ["...."], 3]);
  draw(slide(".*."));
  await answer({ ...ONLY, walks: [walk("R")] });
  assert.equal(known.value.count, undefined);
});

test("the count rests for Solve and after Stop, and is not begun while playing", () => {
  const tab = begin();
  tab.wait();
  const rests = [() => solve(tab), () => tab.activity.value.stop(), () => tab.begin(null)].map(
    (act) => [act(), tab.wait(), tab.asked[0].paused.value][2],
  );
  tab.go(tab.sameBoardOn("playing"));
  tab.wait();
  assert.deepEqual(
    [rests, tab.asked[0].signal.aborted, tab.ops()],
    [[true, true, false], true, ["solutions", "solve"]],
  );
});

test("an unsettled count takes in what Solve has proved, and is then given longer", async () => {
  const tab = begin();
  tab.wait();
  await tab.answer(UNSETTLED);
  solve(tab);
  await tab.answer(SOLVED);
  assert.equal(tab.known.value.count, "some");
  tab.wait();
  await tab.asked[2].crash();
  tab.wait();
  assert.deepEqual([tab.asked.length, tab.asked[2].time_limit], [3, 20]);
  assert.deepEqual(
    [tab.shown().status, tab.known.value.count, tab.known.value.countFailed],
    ["solved", "some", true],
  );
  tab.counting.lookLonger();
  await tab.answer({ walks: [WALK, walk("DRU")], complete: false, reason: reason("limit") });
  assert.equal(tab.known.value.count, "several");
});

test("Solve waits for a board that is being read, and ends if it cannot be", async () => {
  const tab = begin("..", "playing");
  for (const text of ["?", "..."]) {
    openText(tab, text);
    solve(tab);
    await settle();
    if (text === "?") await tab.asked[0].refuse(refusal("no_board"));
    else await tab.answer({ boards: [{ puzzle: "slide", rows: [text] }] });
    assert.equal(tab.activity.value?.kind, text === "?" ? undefined : "search");
  }
  assert.deepEqual([tab.ops(), tab.asked[2].board.rows], [["parse", "parse", "solve"], ["..."]]);
});

test("a board that is being read outlasts an edit, but not the choice of another", async () => {
  for (const [meanwhile, shown] of [
    [(tab) => tab.editor.edit(invert), "..."],
    [(tab) => tab.draw(slide("S.")), "S."],
    [(tab) => tab.play(frog("Ro")), "Ro"],
  ]) {
    const tab = tabWith(slide(".."));
    openText(tab, "...");
    await settle();
    meanwhile(tab);
    await tab.answer({ boards: [{ puzzle: "slide", rows: ["..."] }] });
    assert.equal(picture(tab.board.value), shown);
  }
});

test("the verdict never spins after Stop, denies a solution on show, or hides a crash", async () => {
  const stopped = beginSearch();
  stopped.activity.value.stop();
  assert.equal(stopped.counting.verdict(), "unknown");
  const tab = begin();
  assert.equal(tab.counting.verdict(), "checking");
  tab.wait();
  await tab.asked[0].crash();
  assert.equal(tab.counting.verdict(), "noSolver");
  tab.showSolution(WALK, "link");
  assert.equal(tab.counting.verdict(), "some");
});
