// Boards past 300 × 300: they take the desk's place, and leave it as it was.

import assert from "node:assert/strict";
import { test } from "node:test";
import { boardPixels, routePixels } from "../../web/features/large/bitmap.js";
import { viewingOf } from "../../web/features/large/viewing.js";
import { openText } from "../../web/features/open/index.jsx";
import { solve } from "../../web/features/solve/index.jsx";
import { encodeLink } from "../../web/model/link.js";
import { replay } from "../../web/model/rules.js";
import { toWire } from "../../web/puzzles/index.js";
import { reason } from "./fake-solver.js";
import { tabWith } from "./fake-tab.js";
import { frog, slide, walk } from "./support.js";

const LONG = slide(".".repeat(301));
const SOLVED = { status: "solved", ...walk("R"), optimal: false, reason: null };

async function viewing(boards = [LONG], meanwhile = () => {}) {
  const tab = tabWith(slide("S.."));
  openText(tab, encodeLink(LONG));
  meanwhile(tab);
  await new Promise(setImmediate);
  await tab.answer({ boards: boards.map(toWire) });
  return Object.assign(tab, { large: viewingOf(tab) });
}

function afterReload(tab) {
  const next = tab.reload();
  next.begin({ kind: "large" });
  return viewingOf(next);
}

test("a large board leaves the desk and the saved work alone", async () => {
  const tab = await viewing();
  assert.deepEqual([tab.isViewing.value, tab.board.value.cols, tab.notice.value], [true, 3, null]);
  assert.deepEqual([tab.large.level.value.board.cols, tab.saved.store.keys("drawing:")], [301, []]);
});

test("Stop rests the search, Solve carries it on, and the answer outlasts leaving and a reload", async () => {
  const tab = await viewing([LONG], solve);
  const job = tab.asked[1];
  job.report({ settled: 0.5, best: null, cells: "AQ==" });
  job.report({ settled: 0.6, best: null });
  assert.deepEqual(tab.large.search.value, { settled: 0.6, cells: "AQ==" });
  tab.large.stop();
  assert.equal(job.paused.value, true);
  tab.large.solve();
  tab.begin(null);
  assert.deepEqual([job.paused.value, job.signal.aborted], [true, false]);
  tab.begin({ kind: "large" });
  tab.large.solve();
  assert.deepEqual([job.paused.value, tab.asked.length], [false, 2]);
  await job.answer(SOLVED);
  tab.begin(null);
  tab.begin({ kind: "large" });
  for (const large of [tab.large, afterReload(tab)])
    assert.deepEqual(large.level.value.answer.route.walk, walk("R"));
});

test("too little memory is told, also after the browser has ended the tab", async () => {
  const tab = await viewing();
  const setback = (large = tab.large) => large.level.value.answer?.setback;
  tab.large.solve();
  assert.equal(setback(afterReload(tab)), "killed");
  await tab.answer({ status: "unknown", start: null, moves: null, optimal: false, reason: reason("memory") });
  assert.equal(setback(), "memory");
  tab.large.solve();
  await tab.asked.at(-1).crash();
  assert.equal(setback(), "crashed");
  tab.large.solve();
  tab.large.leave();
  assert.equal(setback(afterReload(tab)), undefined);
});

test("a search ends with its board, and a walk that breaks the rules is no answer", async () => {
  const tab = await viewing([LONG, slide("../..")]);
  tab.large.solve();
  tab.large.turn(1);
  assert.deepEqual([tab.asked[1].signal.aborted, tab.large.search.value], [true, null]);
  tab.large.solve();
  await tab.answer(SOLVED);
  assert.equal(tab.large.level.value.answer.status, "unknown");
});

test("a tab that kept no large board goes back to the desk", () => {
  const tab = tabWith(slide("S.."));
  tab.begin({ kind: "large" });
  viewingOf(tab);
  assert.equal(tab.isViewing.value, false);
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
