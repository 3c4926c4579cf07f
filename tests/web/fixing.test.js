// What Draw offers for a board with no solution, or with many.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countingOf } from "../../web/features/analyse/counting.js";
import { fixingOf } from "../../web/features/analyse/fixing.js";
import { STUDY_VIEW } from "../../web/features/analyse/StudyCard.jsx";
import { repair } from "../../web/features/analyse/studies.js";
import { solve } from "../../web/features/solve/solving.js";
import { wordAttempt } from "../../web/features/solve/wording.js";
import { reason } from "./fake-solver.js";
import { draw, shown, tabWith, undo, wait } from "./fake-tab.js";
import { slide, walk } from "./support.js";

const NONE = { walks: [], complete: true, reason: reason("split", [[0, 2]]) };
const cells = (...cols) => cols.map((col) => [0, col]);

async function unsolvable(tab) {
  countingOf(tab);
  const fixing = fixingOf(tab);
  wait(1000);
  await tab.answer(NONE);
  wait(1);
  return fixing;
}

test("marks come unasked, stay while the next are sought, and are added as one Undo", async () => {
  const tab = tabWith(slide("S..*..."));
  const fixing = await unsolvable(tab);
  await tab.answer({ changed: cells(4, 5, 6) });
  draw(tab, 5);
  assert.deepEqual([fixing.cells.value, fixing.isReady.value], [cells(4, 6), false]);
  await unsolvable(tab);
  assert.deepEqual(tab.asked.at(-1).last, cells(4, 6));
  await tab.answer({ changed: cells(4, 6) });
  wait(1000);
  assert.deepEqual([fixing.isReady.value, tab.asked.filter(({ op }) => op === "fix").length], [true, 2]);
  fixing.apply();
  assert.deepEqual([shown(tab), fixing.cells.value, shown(undo(tab))], ["S..****", [], "S..*.*."]);
});

test("another way refuses all that were shown, and then comes round again", async () => {
  const tab = tabWith(slide(".S."));
  const fixing = await unsolvable(tab);
  const seen = [];
  for (const changed of [cells(0), cells(2), null, null]) {
    await tab.answer({ changed });
    seen.push(fixing.cells.value[0][1]);
    fixing.another();
  }
  assert.deepEqual([seen, tab.asked.at(-1).refused.length], [[0, 2, 0, 2], 2]);
});

test("a copy gets no marks until it is drawn on", async () => {
  const tab = tabWith(slide(".."));
  tab.draw(slide("..S.."), { isCopy: true });
  await unsolvable(tab);
  assert.equal(tab.asked.at(-1).op, "solutions");
  await unsolvable(draw(tab, 0));
  assert.equal(tab.asked.at(-1).op, "fix");
});

for (const [optimal, words] of [
  [true, /^The best route covers 2 of 3 cells/],
  [false, /^This route covers 2 of 3/],
])
  test(`Solve shows an attempt, and calls it the best: ${optimal}`, async () => {
    const tab = tabWith(slide("S.*."));
    tab.learn(tab.board.value, { answer: { status: "unsolvable", reason: NONE.reason } });
    solve(tab);
    await tab.answer({
      ...walk("R"),
      visited: 2,
      cells: 3,
      optimal,
      reason: optimal ? null : reason("time"),
    });
    const { attempt } = tab.activity.value.answer;
    assert.deepEqual(attempt.left, cells(3));
    assert.match(wordAttempt(attempt, tab.board.value), words);
  });

test("several solutions are then counted", async () => {
  const tab = tabWith(slide("../.."));
  countingOf(tab);
  wait(1000);
  await tab.answer({ walks: [walk("RDL"), walk("DRU")], complete: false, reason: reason("limit") });
  wait(1000);
  await tab.answer({ count: 8, exact: true });
  assert.deepEqual([tab.asked.at(-1).limit, tab.known.value.total.count], [101, 8]);
});

test("pressing a changed cell of a proposal asks again with that cell kept, by tap or by key", async () => {
  const tab = tabWith(slide(".S."));
  const input = () => STUDY_VIEW.input(tab.activity.value, tab);
  repair(tab, "solvable");
  await tab.answer({ changed: cells(0) });
  input().tap([0, 1]);
  input().tap([0, 0]);
  assert.deepEqual([tab.asked.length, tab.asked[1].keep], [2, cells(0)]);
  await tab.answer({ changed: cells(2) });
  for (const key of ["ArrowRight", "Enter"]) input().key({ key, preventDefault() {} });
  assert.deepEqual([tab.asked[2].keep, shown(tab)], [cells(0, 2), ".S."]);
});
