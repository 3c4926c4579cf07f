// Hints with their arguments, the warning, the search to watch, and a student's output.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { wordHelp } from "../../web/board/wording.js";
import { refute, whyScene } from "../../web/features/hint/arguments.js";
import { hintsOf } from "../../web/features/hint/hints.js";
import { wordFault, wordLine } from "../../web/features/hint/wording.js";
import { firstDifference } from "../../web/features/judge/comparing.js";
import { playingOf } from "../../web/features/play/playing.js";
import { createWatch } from "../../web/features/watch/watching.js";
import { hasMessage, keyFor, t } from "../../web/locales/index.js";
import { codeOf } from "../../web/model/link.js";
import { fromWire } from "../../web/puzzles/index.js";
import { CONTRACT } from "./contract.js";
import { reason, refusal } from "./fake-solver.js";
import { fakeStorage, openTab, tabWith, wait } from "./fake-tab.js";
import { frog, slide, walk } from "./support.js";

const ENDS = reason("dead_ends", [
  [0, 1],
  [1, 2],
]);
const NO_ARGUMENT = { lines: [], complete: false };
const line = (moves, why = ENDS) => ({ ...walk(moves), reason: why });
const hinted = (moves) => ({
  status: "solved",
  keep: 0,
  start: [0, 0],
  next: moves[0],
  reason: null,
  solution: walk(moves),
});

function playing(rows, moves = "") {
  const tab = tabWith(slide(rows), "playing");
  for (const move of moves) playingOf(tab).move(move);
  return Object.assign(tab, {
    hints: hintsOf(tab),
    hint: () => tab.activity.value?.hint,
    moves: () => tab.game.walk.value.moves,
  });
}

test("help comes in steps, from one search, and says why at each", async () => {
  const { hints, hint, moves, activity, asked, answer, board } = playing("S../...", "DR");
  hints.ask();
  await answer(hinted("RDL"));
  assert.deepEqual([asked[1].op, asked[1].walk], ["refute", walk("D")]);
  await answer({ lines: [line("DR")], complete: true });
  assert.deepEqual([hint(), moves()], [{ step: "lost", keep: 0 }, "DR"]);
  const { route, ghost, over } = whyScene(activity.value.why, { board: board.value });
  assert.deepEqual(
    [route.walk.moves, ghost.route.walk.moves, over[0].cells, over[1].direction],
    ["", "DR", ENDS.cells, "D"],
  );
  hints.ask();
  assert.deepEqual([hint(), moves()], [{ step: "alive" }, ""]);
  hints.ask();
  assert.equal(hint().direction, "R");
  await answer(NO_ARGUMENT);
  assert.deepEqual(activity.value.why, { cases: [{ walk: walk("D"), lines: [] }] });
  hints.ask();
  assert.deepEqual([activity.value, moves()], [null, "R"]);
  hints.ask();
  assert.equal(hint().direction, "D");
  hints.showRoute();
  assert.deepEqual(
    [activity.value.answer.route.walk, asked.map(({ op }) => op)],
    [walk("RDL"), ["hint", "refute", "refute"]],
  );
});

test("a hint claims nothing when it is unknown, false or late", async () => {
  const tab = playing("S../...");
  const { hints, hint, answer } = tab;
  hints.ask();
  await answer({
    status: "unknown",
    keep: null,
    start: null,
    next: null,
    reason: reason("time"),
    solution: null,
  });
  assert.equal(hint().step, "unknown");
  hints.ask();
  await answer(hinted("RD"));
  assert.equal(hint().step, "failed");
  hints.ask();
  playingOf(tab).move("D");
  await answer(hinted("RDL"));
  assert.equal(hint(), undefined);
});

test("a hint goes when another tab moves on", async () => {
  const tab = playing("S../...");
  tab.hints.ask();
  await tab.answer(hinted("RDL"));
  playingOf(openTab({ lasting: tab.lasting, hash: `#${codeOf(tab.board.value)}` })).move("D");
  tab.hear();
  assert.deepEqual([tab.hint(), tab.moves()], [undefined, "D"]);
});

test("while an argument hides the walk, a move only puts it away", async () => {
  const tab = playing("S../...", "D");
  tab.hints.ask();
  await tab.answer(hinted("RDL"));
  await tab.answer({ lines: [line("DR")], complete: true });
  playingOf(tab).move("R");
  assert.deepEqual([tab.activity.value, tab.moves()], [null, "D"]);
});

test("a warning is for the position that was looked at", async () => {
  const tab = playing("S../...", "D");
  tab.hints.warn();
  playingOf(tab).move("R");
  await tab.answer({ reason: ENDS });
  assert.equal(tab.hint(), undefined);
  tab.hints.warn();
  await tab.answer({ reason: ENDS });
  assert.deepEqual(tab.hint(), { step: "warning", reason: ENDS });
});

test("a sentence says no more than is known", () => {
  const say = (lines, isLost) => wordLine({ walk: walk("RL"), lines }, 0, slide("S."), isLost);
  assert.equal(say([line("RL")], true), "Going left leaves 2 dead ends, and you can finish in only one.");
  assert.match(say([line("RLU")], true), /^Going left forces/);
  assert.match(say([line("RLU"), line("RLD")], true), /loses, whatever follows/);
  assert.match(say([], true), /loses, but the argument is too long/);
  assert.match(say([], false), /may work too/);
  const ofBoard = (moves) => wordLine({ walk: null, lines: [line(moves)] }, 0, slide("S."), true);
  assert.deepEqual([/forced/.test(ofBoard("")), /forced/.test(ofBoard("R"))], [false, true]);
});

test("an argument that was not found is not called too long", async () => {
  const tab = playing("S../...");
  const said = async (argument) => wordLine(await argument, 0, tab.board.value, true);
  const [slow, failed] = [refute(tab, walk("D")), refute(tab, walk("D"))];
  await tab.asked[0].refuse(refusal("out_of_time"));
  await tab.asked[1].crash();
  assert.deepEqual([await said(slow), await said(failed)], [t("why.slow", { seconds: 5 }), t("why.failed")]);
});

test("every rule of the solver has a name and a sentence of its own", () => {
  const samples = CONTRACT.trace.filter(({ result }) => result);
  const puzzles = readdirSync(new URL("../../web/puzzles/", import.meta.url)).filter(
    (name) => !name.includes("."),
  );
  assert.deepEqual([...new Set(samples.map(({ request }) => request.board.puzzle))].sort(), puzzles);
  for (const { request, result } of samples)
    for (const kind of Object.keys(result.cuts)) {
      assert.ok(hasMessage(`cut.${kind}`), kind);
      for (const part of ["why", "code"])
        assert.ok(keyFor(fromWire(request.board), `cut.${kind}.${part}`), kind);
      assert.ok(kind === "stuck" || fromWire(request.board).puzzle.faultExamples[kind], kind);
      assert.notEqual(wordFault(reason(kind, [[0, 0]]), fromWire(request.board)), t("fault"), kind);
    }
});

function watching(board = slide("S../...")) {
  const tab = tabWith(board);
  const watch = createWatch(tab);
  tab.begin({ kind: "watch", watch });
  const { cuts } = CONTRACT.trace.find(({ request }) => request.board.puzzle === board.puzzle.name).result;
  const none = Object.fromEntries(Object.keys(cuts).map((rule) => [rule, 0]));
  const rules = Object.keys(none).filter((rule) => rule !== "stuck");
  const count = (nodes, status = "solved") => tab.answer({ status, nodes, cuts: none }).then(settled);
  const steps = async (positions, nodes) => {
    // The first request only asks for the names of the rules.
    if (tab.asked.length === 1) await count(1);
    await tab.answer({ positions, nodes, cuts: none, status: "unknown" });
  };
  return Object.assign(tab, { watch, steps, count, none, rules });
}

const settled = () => new Promise(setImmediate);

test("the watched search is plain at first, goes on from the position on show, and adds up its count", async () => {
  const { watch, asked, steps, rules } = watching();
  for (const moves of ["", "D", "DR"]) {
    watch.step();
    await settled();
    await steps([line(moves)], 1);
  }
  assert.deepEqual(
    asked.slice(1).map(({ after, without }) => [after, without]),
    [null, walk(""), walk("D")].map((after) => [after, rules]),
  );
  const { nodes, now, before } = watch.progress.value;
  assert.deepEqual([nodes, now.moves, before.moves], [3, "DR", "D"]);
});

test("Stop ends the watched search at once, and adding a rule begins it again", async () => {
  const { watch, asked, steps, activity, rules } = watching();
  watch.play();
  await steps([line("")], 1);
  wait(400);
  await settled();
  activity.value.stop();
  await steps([line("D")], 1);
  assert.deepEqual(
    [asked[2].signal.aborted, watch.progress.value.nodes, activity.value.stop],
    [true, 1, undefined],
  );
  watch.setStage(1);
  watch.step();
  await settled();
  assert.deepEqual([asked.at(-1).without, asked.at(-1).after], [rules.slice(1), null]);
});

test("each bar adds one rule, and tells what it saves", async () => {
  const { watch, asked, count, rules } = watching();
  watch.chart();
  for (const nodes of [1, 99, 90, 9]) await count(nodes);
  assert.deepEqual(
    asked.slice(1).map(({ without }) => without),
    [0, 1, 2, 3].map((at) => rules.slice(at)),
  );
  assert.deepEqual(
    watch
      .stages()
      .slice(0, 4)
      .map(({ rule, saved }) => [rule, saved]),
    [
      ["stuck", null],
      [rules[0], 9],
      [rules[1], 81],
      [rules[2], null],
    ],
  );
});

test("a count that was cut short gives no saving", async () => {
  const { watch, count } = watching(frog("Ro"));
  watch.chart();
  for (const nodes of [1, 99, 90]) await count(nodes, "unknown");
  assert.equal(watch.stages()[1].saved, null);
});

test("a student's output is compared word by word, and another right route is right", () => {
  const differs = (output) =>
    firstDifference([slide(".."), slide(".*.")], ["Case 1: 1", "Case 2: -1"], output);
  assert.equal(differs(" Case 1:  1\r\n\nCase 2: -1 "), null);
  assert.deepEqual(differs("Case 1: 1\nCase 2: 0"), { at: 1, expected: "Case 2: -1", given: "Case 2: 0" });
  assert.deepEqual(
    [differs("Case 1: 1").given, differs("Case 1: 1 Case 2: -1 done")],
    ["", { surplus: "done" }],
  );
  for (const own of ["10", "Case 1:1", "debug"]) assert.equal(differs(`${own}\nCase 2: -1`).given, own);
  const pond = (output) => firstDifference([frog("So/oo")], ["RDL"], output);
  assert.deepEqual([pond("DRU"), pond("DR").at], [null, 0]);
});

test("watching the search to its end counts as seeing the solution, and part of it as a hint", async () => {
  const tab = watching();
  const helpAtWin = () => {
    const other = openTab({ lasting: fakeStorage(Object.fromEntries(tab.lasting.map)) });
    other.play(tab.board.value);
    other.game.set(walk("RDL"));
    return wordHelp(other.game.win.value);
  };
  tab.watch.step();
  await tab.steps([line("")], 1);
  assert.equal(helpAtWin(), "1 hint");
  tab.watch.step();
  await settled();
  await tab.answer({ positions: [line("RDL", null)], nodes: 3, cuts: tab.none, status: "solved" });
  assert.equal(helpAtWin(), "saw the solution");
});
