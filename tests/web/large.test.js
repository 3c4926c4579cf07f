// Boards past 300 × 300, which are only shown and solved, and last as long as the tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { boardPixels, routePixels } from "../../web/features/large/bitmap.js";
import { useCutOffWarning } from "../../web/features/large/Extras.jsx";
import { openText } from "../../web/features/open/reading.js";
import { solve } from "../../web/features/solve/solving.js";
import { encodeLink } from "../../web/model/link.js";
import { replay } from "../../web/model/rules.js";
import { toWire } from "../../web/puzzles/index.js";
import { reason } from "./fake-solver.js";
import { draw, drawingsIn, mount, shown, tabWith } from "./fake-tab.js";
import { frog, slide, walk } from "./support.js";

const LONG = slide(".".repeat(301));
const SOLVED = { status: "solved", ...walk("R"), optimal: false, reason: null };
const answerIn = (tab) => tab.activity.value?.answer;

async function open(boards = [LONG], meanwhile = () => {}, tab = draw(tabWith(slide("S..")), 2)) {
  openText(tab, encodeLink(LONG));
  meanwhile(tab);
  await settle();
  await tab.answer({ boards: boards.map(toWire) });
  return tab;
}

test("a large board leaves the saved work alone, has no Undo, and Back returns to the drawing", async () => {
  const tab = await open();
  assert.deepEqual(
    [tab.board.value.cols, tab.notices.shown.value, tab.undoing(), drawingsIn(tab)],
    [301, null, null, ["S.*"]],
  );
  tab.travel(-1);
  assert.equal(shown(tab), "S.*");
});

test("Stop rests the search, Solve carries it on, and the answer outlasts leaving and a reload", async () => {
  const tab = await open([LONG], solve);
  const job = tab.asked[1];
  job.report({ settled: 0.5, best: null, cells: "AQ==" });
  job.report({ settled: 0.6, best: null });
  assert.deepEqual([tab.activity.value.settled, tab.activity.value.cells], [0.6, "AQ=="]);
  tab.activity.value.stop();
  assert.equal(job.paused.value, true);
  solve(tab);
  assert.deepEqual([job.paused.value, tab.asked.length], [false, 2]);
  await job.answer(SOLVED);
  tab.travel(-1);
  tab.travel(1);
  assert.deepEqual(answerIn(tab).route.walk, walk("R"));
  await open([slide(".".repeat(301))], undefined, tab);
  assert.deepEqual(answerIn(tab).route.walk, walk("R"));
  assert.deepEqual(answerIn(tab.reload()).route.walk, walk("R"));
});

test("too little memory and a crash are told", async () => {
  const tab = await open();
  solve(tab);
  await tab.answer({ status: "unknown", start: null, moves: null, optimal: false, reason: reason("memory") });
  assert.equal(answerIn(tab).reason.kind, "memory");
  solve(tab);
  await tab.asked.at(-1).crash();
  assert.deepEqual([answerIn(tab).status, answerIn(tab).stage], ["failed", "crash"]);
});

test("a search that the browser ended with its tab is told, and one that the user left is not", async () => {
  for (const isLeft of [false, true]) {
    const tab = await open([LONG], solve);
    globalThis.addEventListener = (_, onPageHide) => isLeft && onPageHide();
    mount(tab, useCutOffWarning);
    const next = tab.reload();
    mount(next, useCutOffWarning);
    assert.equal(next.notices.shown.value?.key, isLeft ? undefined : "large.killed");
  }
});

test("a search ends with its board, and a walk that breaks the rules is no answer", async () => {
  const tab = await open([LONG, slide("../..")]);
  solve(tab);
  tab.turn(1);
  assert.deepEqual([tab.asked[1].signal.aborted, tab.activity.value], [true, null]);
  solve(tab);
  await tab.answer(SOLVED);
  assert.equal(answerIn(tab).status, "failed");
});

test("a small board beside a large one is played by itself", async () => {
  const tab = await open([slide("S."), LONG]);
  tab.go(tab.sameBoardOn("playing"));
  tab.turn(1);
  assert.deepEqual([shown(tab), tab.list.value], ["S.", null]);
});

test("a tab that could not keep its large board says so, and shows the last drawing", async () => {
  const tab = await open();
  tab.own.removeItem("gridwalk:large");
  const next = tab.reload();
  assert.deepEqual([shown(next), next.notices.shown.value.key], ["S.*", "large.notKept"]);
});

test("a pixel tells a settled cell, or the move that first reached it", () => {
  const colours = { closed: 0, open: 1, settled: 2, trail: [10, 11, 12, 13, 14] };
  assert.deepEqual(
    [...boardPixels(slide("..*../....."), colours, btoa("\x05\x02"))],
    [2, 1, 0, 1, 1, 1, 1, 1, 1, 2],
  );
  const pond = frog(".o./oSo/o.o");
  const { stops } = replay(pond, { start: [1, 1], moves: "RDLU" });
  assert.deepEqual([...routePixels(pond, colours, stops)], [0, 1, 0, 14, 10, 11, 13, 0, 12]);
});
