// Hints, studies, checks, generating and judging, on a solver that answers when the test says so.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wordHelp } from "../../web/board/wording.js";
import { comparison, repair } from "../../web/features/analyse/studies.js";
import { check } from "../../web/features/check/checking.js";
import { generatingOf } from "../../web/features/generate/generating.js";
import { hintsOf } from "../../web/features/hint/hints.js";
import { judgingOf } from "../../web/features/judge/judging.js";
import { playingOf } from "../../web/features/play/playing.js";
import { codeOf, encodeLink } from "../../web/model/link.js";
import { isWalkText, walkText } from "../../web/model/walks.js";
import { reason, refusal } from "./fake-solver.js";
import { draw, openTab, tabWith } from "./fake-tab.js";
import { frog, picture, slide, walk } from "./support.js";

function playing(rows, moves = "") {
  const tab = tabWith(slide(rows), "playing");
  for (const move of moves) playingOf(tab).move(move);
  return Object.assign(tab, {
    hints: hintsOf(tab),
    moves: () => tab.game.walk.value.moves,
  });
}

test("a repair shows its best so far, which Stop or a crash leaves to accept", async () => {
  const proposal = {
    status: "solved",
    board: { puzzle: "slide", rows: ["*S."] },
    changed: [[0, 0]],
    reason: null,
  };
  for (const end of [(tab) => tab.activity.value.stop(), (tab) => tab.asked[0].crash()]) {
    const tab = tabWith(slide(".S."));
    repair(tab, "unique");
    tab.asked[0].report({ settled: 0.2, best: null, proposal });
    tab.asked[0].report({ settled: 0.4, best: null });
    const { step, settled, best } = tab.activity.value.study;
    assert.deepEqual([step, settled, best.changed], ["working", 0.4, [[0, 0]]]);
    await end(tab);
    assert.deepEqual([tab.activity.value.study, picture(tab.board.value)], [best, ".S."]);
  }
});

test("a proposal changes nothing, and a failed repair says which", async () => {
  const tab = tabWith(slide(".S."));
  repair(tab, "solvable");
  await tab.answer({ changed: [[0, 0]] });
  assert.deepEqual([tab.activity.value.study.changed, picture(tab.board.value)], [[[0, 0]], ".S."]);
  repair(tab, "unique");
  await tab.answer({
    status: "unknown",
    board: { puzzle: "slide", rows: [".S."] },
    changed: [],
    reason: reason("time"),
  });
  assert.deepEqual(tab.activity.value.study, {
    step: "setback",
    cause: "unique",
    wasHurried: true,
    kept: [],
  });
});

test("a solution is compared with the one that stays longest with it", () => {
  const tab = tabWith(slide(".../.../..."));
  const listing = { walks: [walk("RDLUR"), walk("DRULD"), walk("LDRUL", [0, 2])], complete: false };
  const parting = (at) => {
    const { rival, shared, fork } = comparison(tab, listing, at);
    return [rival, shared, fork];
  };
  assert.deepEqual(parting(1), [0, 0, [0, 0]]);
  assert.deepEqual(parting(2), [0, -1, [0, 0]]);
});

test("checking a walk wipes no game, and Undo brings back one that it replaced", async () => {
  const tab = playing("S../...", "DR");
  const finding = (checked, made, why) => ({
    valid: false,
    legal_moves: made,
    message: "",
    walk: checked,
    reason: why,
  });
  for (const found of [
    finding(walk(""), 0, reason("unfinished", [[0, 1]])),
    finding(walk("U"), 0, reason("border", [[0, 0]])),
  ]) {
    check(tab, "typed");
    await tab.answer(found);
    assert.deepEqual([tab.activity.value.kind, tab.moves()], ["check", "DR"]);
  }
  check(tab, "RD");
  await tab.answer(finding(walk("RD"), 2, reason("unfinished", [[1, 0]])));
  assert.equal(tab.moves(), "RD");
  tab.undoing().undo();
  assert.equal(tab.moves(), "DR");
});

test("another board's link is named as such", () => {
  const tab = playing("S../...");
  check(tab, encodeLink(slide(".."), walk("R")));
  assert.deepEqual([tab.notices.shown.value.key, tab.asked], ["check.otherBoard", []]);
});

test("copied moves hold a free start, and are known for moves when pasted", () => {
  const copied = [walkText(slide("../.."), walk("LDR", [0, 1])), walkText(slide("S./.."), walk("RDL"))];
  assert.deepEqual(copied, ["1,2:LDR", "RDL"]);
  for (const text of [...copied, "RDLUR DL\n", "rdl", "x=0&y=0&qpath=D"]) assert.ok(isWalkText(text), text);
  for (const text of ["Ro", "R.o", "S", "x=2&y=1&board=..&path=R", "2 1\nD\no"])
    assert.ok(!isWalkText(text), text);
});

test("the size follows the difficulty until one is typed, even the suggested one", () => {
  const tab = tabWith(slide(".."));
  const { adjust, generate } = generatingOf(tab);
  adjust({ puzzle: frog("o").puzzle });
  for (const change of [
    { difficulty: "hard" },
    { difficulty: "easy" },
    { rows: "６" },
    { difficulty: "hard" },
  ]) {
    adjust(change);
    generate();
  }
  assert.deepEqual(
    tab.asked.map(({ rows, cols }) => `${rows}x${cols}`),
    ["9x9", "6x6", "6x6", "6x6"],
  );
});

test("generating refuses bad settings, reports a refusal, and ends with its dialog", async () => {
  const tab = tabWith(slide(".."));
  const { adjust, generate } = generatingOf(tab);
  for (const change of [{ rows: "301" }, { rows: "2", seed: "1.5" }]) {
    adjust(change);
    generate();
  }
  assert.equal(tab.asked.length, 0);
  adjust({ seed: "0" });
  generate();
  await tab.asked[0].refuse(refusal("cannot_generate", { rows: 2, cols: 2 }));
  assert.deepEqual([tab.asked[0].seed, tab.notices.shown.value.key], [0, "error.cannot_generate"]);
  generate();
  tab.showDialog(null);
  assert.equal(tab.asked[1].signal.aborted, true);
});

test("a generated puzzle ends a hint and uses a typed seed once; the game left stays, and a reload keeps the seed", async () => {
  const tab = playing("S../...", "R");
  const { adjust, generate, recipe } = generatingOf(tab);
  tab.hints.ask();
  adjust({ seed: "7" });
  generate();
  await tab.answer({ board: { puzzle: "frog", rows: ["Ro"] }, difficulty: "easy" });
  assert.equal(tab.asked[0].signal.aborted, true);
  const again = tab.reload();
  assert.deepEqual(
    [picture(again.board.value), recipe.value.seed, again.place.value.made.seed],
    ["Ro", "", 7],
  );
  again.play(slide("S../..."));
  assert.equal(again.game.walk.value.moves, "R");
});

test("a solution that is pasted while playing wins, and counts as seen", async () => {
  const tab = playing("S../...");
  check(tab, "RDL");
  await tab.answer({ valid: true, legal_moves: 3, message: "", walk: walk("RDL"), reason: null });
  assert.equal(wordHelp(tab.game.win.value), "saw the solution");
});

function judging(...boards) {
  const tab = openTab();
  tab.openListed(tab.saved.lists.keepPasted({ codes: boards.map(codeOf) }), "draw", 0);
  return Object.assign(tab, { judge: judgingOf(tab) });
}

test("the judge's output stops, resumes, and ends before an unproved answer", async () => {
  const { judge, asked, answer } = judging(slide(".."), slide("..."), slide("...."));
  const solved = { status: "solved", ...walk("R"), optimal: true, reason: null };
  judge.resume();
  await answer({ ...solved, line: "Case 1: 1" });
  judge.stop();
  judge.resume();
  await answer({ ...solved, line: "Case 2: 1" });
  await answer({ ...solved, optimal: false, reason: reason("memory"), line: null });
  assert.deepEqual(
    asked.map((each) => each.case),
    [1, 2, 2, 3],
  );
  assert.deepEqual(
    [judge.output.value.text, judge.error.value.values],
    ["Case 1: 1\nCase 2: 1\n", { number: 3 }],
  );
});

test("a frogless pond is refused before any work, and one board alone is judged", () => {
  const several = judging(frog("U"), frog("oo"));
  several.judge.resume();
  assert.deepEqual([several.judge.error.value.key, several.asked], ["judge.refused.frog", []]);
  const one = tabWith(slide(".."));
  judgingOf(one).resume();
  assert.deepEqual(one.asked[0].board.rows, [".."]);
});

test("the judge's output is for what was pasted, whatever has been drawn on it", () => {
  const tab = judging(slide(".../.../..."), slide(".."));
  draw(tab, 0).judge.resume();
  assert.deepEqual(
    [picture(tab.board.value), tab.asked[0].board.rows],
    ["*../.../...", ["...", "...", "..."]],
  );
});
