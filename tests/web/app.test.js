// Hints, the verdict, studies and generating, on a solver that answers when the test says so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { appOnFakeSolver } from "./fake-app.js";
import { reason, refusal } from "./fake-solver.js";
import { picture, slide } from "./support.js";

const walk = (moves, start = [0, 0]) => ({ start, moves });
const SPLIT = reason("split", [[0, 2]]);
const UNSETTLED = { walks: [], complete: false, reason: reason("time") };
const only = (moves) => ({ walks: [walk(moves)], complete: true, reason: null });
const hinted = (moves) => ({
  status: "solved",
  keep: 0,
  start: [0, 0],
  next: moves[0],
  reason: null,
  solution: walk(moves),
});

function begin(context, rows, mode) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const app = appOnFakeSolver();
  app.editor.open(slide(rows), mode);
  app.solverState.value = { phase: "ready" };
  return { ...app, wait: () => context.mock.timers.tick(1000) };
}

for (const [walks, complete, why, count] of [
  [[], true, SPLIT, "none"],
  [[], false, reason("time"), "unknown"],
  [[walk("RDL")], true, null, "one"],
  [[walk("RDL")], false, reason("time"), "some"],
  [[walk("RDL"), walk("DRU")], false, reason("limit"), "several"],
]) {
  test(`${walks.length} walks, complete ${complete}, is the verdict ${count}`, async (context) => {
    const { counting, answer, wait } = begin(context, "../..", "edit");
    wait();
    await answer({ walks, complete, reason: why });
    assert.equal(counting.verdict.value.count, count);
  });
}

test("the verdict is debounced and bounded, and a late one is never shown", async (context) => {
  const { editor, counting, asked, answer, wait } = begin(context, "..", "edit");
  for (const rows of ["...", "...."]) editor.open(slide(rows));
  wait();
  assert.deepEqual([asked.length, asked[0].board.rows, asked[0].time_limit], [1, ["...."], 3]);
  editor.open(slide(".*."));
  await answer(only("R"));
  assert.equal(counting.verdict.value, null);
});

test("the verdict yields to Solve, rests after Stop, and never runs in Play", (context) => {
  const { solving, switchMode, asked, wait } = begin(context, "..", "edit");
  wait();
  solving.solve();
  assert.equal(asked[0].signal.aborted, true);
  solving.stop();
  wait();
  assert.equal(asked.length, 2);
  solving.dismiss();
  wait();
  switchMode("play");
  wait();
  assert.deepEqual(
    asked.map(({ op, signal }) => `${op} ${signal.aborted}`),
    ["solutions true", "solve true", "solutions true"],
  );
});

test("an unsettled verdict takes in what Solve has proved, until the board changes", async (context) => {
  const { editor, solving, counting, answer, wait } = begin(context, "S./..", "edit");
  wait();
  await answer(UNSETTLED);
  solving.solve();
  await answer({ status: "solved", ...walk("RDL"), optimal: true, reason: null });
  assert.equal(counting.verdict.value.count, "some");
  await answer({ count: 2, exact: false, reason: reason("limit") });
  solving.dismiss();
  assert.equal(counting.verdict.value.count, "several");
  editor.open(slide("..."));
  wait();
  await answer(UNSETTLED);
  assert.equal(counting.verdict.value.count, "unknown");
});

test("a count that was asked for after Stop ends with its board", async (context) => {
  const { opening, solving, counting, answer, wait } = begin(context, ".*.", "edit");
  wait();
  await answer(UNSETTLED);
  solving.solve();
  solving.stop();
  counting.lookLonger();
  opening.openToPlay(slide("S.."));
  await answer({ walks: [], complete: true, reason: SPLIT });
  assert.equal(counting.verdict.value, null);
});

test("a count that breaks the solver says so, and a retry outlasts the restart", async (context) => {
  const { counting, solverState, asked, answer, wait } = begin(context, "S.", "edit");
  wait();
  await asked[0].crash();
  assert.deepEqual(counting.verdict.value, { count: "unknown", failed: true });
  counting.lookLonger();
  for (const phase of ["loading", "ready"]) solverState.value = { phase };
  await answer(only("R"));
  assert.equal(counting.verdict.value.count, "one");
});

test("a rating that gave way to Play is asked for again", async (context) => {
  const { counting, switchMode, answer, wait } = begin(context, "S.", "edit");
  wait();
  await answer(only("R"));
  for (const mode of ["play", "edit"]) switchMode(mode);
  wait();
  await answer({ difficulty: "easy" });
  assert.deepEqual(counting.verdict.value, { count: "one", difficulty: "easy" });
});

test("Solve waits for a board that is being read, and ends if it cannot be", async (context) => {
  const { opening, asked, answer } = begin(context, "..", "play");
  for (const text of ["?", "..."]) {
    opening.openText(text);
    opening.solve();
    await settle();
    if (text === "?") await asked[0].refuse(refusal("no_board"));
    else await answer({ boards: [{ puzzle: "slide", rows: [text] }] });
    assert.equal(opening.solveWaits.value, false);
  }
  assert.deepEqual([asked.map(({ op }) => op), asked[2].board.rows], [["parse", "parse", "solve"], ["..."]]);
});

test("a board that is being read outlasts an edit, but not another board", async (context) => {
  for (const [meanwhile, shown] of [
    [(app) => app.editor.switchPuzzle("frog"), "..."],
    [(app) => app.opening.openToPlay(slide("S.")), "S."],
  ]) {
    const app = begin(context, "..", "play");
    app.opening.openText("...");
    await settle();
    meanwhile(app);
    await app.answer({ boards: [{ puzzle: "slide", rows: ["..."] }] });
    assert.equal(picture(app.editor.board.value), shown);
    context.mock.timers.reset();
  }
});

test("help comes in steps, from one search", async (context) => {
  const { play, hints, solving, asked, answer } = begin(context, "S../...", "play");
  for (const move of "DR") play.move(move);
  hints.ask();
  await answer(hinted("RDL"));
  assert.deepEqual([hints.hint.value, play.walk.value.moves], [{ step: "lost", keep: 0 }, "DR"]);
  hints.ask();
  assert.deepEqual([hints.hint.value, play.walk.value.moves], [{ step: "alive" }, ""]);
  hints.ask();
  hints.ask();
  assert.deepEqual([hints.hint.value, play.walk.value.moves], [null, "R"]);
  hints.ask();
  assert.deepEqual([hints.hint.value.direction, solving.route.value], ["D", null]);
  hints.showRoute();
  assert.deepEqual([solving.solution.value.walk, asked.length], [walk("RDL"), 1]);
});

test("a hint claims nothing when it is unknown, false or late", async (context) => {
  const { play, hints, answer } = begin(context, "S../...", "play");
  hints.ask();
  await answer({
    status: "unknown",
    keep: null,
    start: null,
    next: null,
    reason: reason("time"),
    solution: null,
  });
  assert.equal(hints.hint.value.step, "unknown");
  hints.ask();
  await answer(hinted("RD"));
  assert.equal(hints.hint.value.step, "failed");
  hints.ask();
  play.move("D");
  await answer(hinted("RDL"));
  assert.equal(hints.hint.value, null);
});

test("a proposal changes nothing until it is accepted, which is one undo", async (context) => {
  const { editor, studies, answer } = begin(context, ".S.", "edit");
  studies.repair("solvable");
  await answer({
    status: "solved",
    board: { puzzle: "slide", rows: ["*S."] },
    changed: [[0, 0]],
    reason: null,
  });
  assert.deepEqual([picture(studies.proposal.value.board), picture(editor.board.value)], ["*S.", ".S."]);
  studies.accept();
  assert.deepEqual([studies.study.value, picture(editor.board.value)], [null, "*S."]);
  editor.undo();
  assert.equal(picture(editor.board.value), ".S.");
  studies.repair("unique");
  await answer({
    status: "unknown",
    board: { puzzle: "slide", rows: [".S."] },
    changed: [],
    reason: reason("time"),
  });
  assert.deepEqual(studies.study.value, { kind: "setback", cause: "unique" });
});

test("a solution is compared with the one that stays longest with it", (context) => {
  const { studies } = begin(context, ".../.../...", "edit");
  const listing = { walks: [walk("RDLUR"), walk("DRULD"), walk("LDRUL", [0, 2])], complete: false };
  const parting = (at) => {
    studies.compare(listing, at);
    const { rival, shared, fork } = studies.study.value;
    return [rival, shared, fork];
  };
  assert.deepEqual(parting(1), [0, 0, [0, 0]]);
  assert.deepEqual(parting(2), [0, -1, [0, 0]]);
});

test("the size follows the difficulty until one is typed, in any width of digits", (context) => {
  const { generating, dialog, asked } = begin(context, "..", "play");
  dialog.value = "new";
  generating.adjust({ difficulty: "hard" });
  generating.generate();
  generating.adjust({ rows: "１０" });
  generating.adjust({ difficulty: "easy" });
  generating.generate();
  assert.deepEqual(
    asked.map(({ rows, cols }) => `${rows}x${cols}`),
    ["18x18", "10x18"],
  );
});

test("generating refuses bad settings, reports a refusal, and ends with its dialog", async (context) => {
  const { generating, dialog, asked } = begin(context, "..", "play");
  dialog.value = "new";
  for (const change of [{ rows: "301" }, { rows: "2", seed: "1.5" }]) {
    generating.adjust(change);
    generating.generate();
  }
  assert.equal(asked.length, 0);
  generating.adjust({ seed: "0" });
  generating.generate();
  await asked[0].refuse(refusal("cannot_generate", { rows: 2, cols: 2 }));
  assert.deepEqual([asked[0].seed, generating.error.value.key], [0, "error.cannot_generate"]);
  generating.generate();
  dialog.value = null;
  assert.equal(asked[1].signal.aborted, true);
});
