// Reading a board from a screenshot, correcting it, and following its answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createFollowing, stepAt } from "../../web/features/follow/steps.js";
import { readGame } from "../../web/features/screenshot/reader/trail.js";
import { shotsOf } from "../../web/features/screenshot/shots.js";
import { createTracing } from "../../web/features/screenshot/tracing.js";
import { solutionIn } from "../../web/session/activity.js";
import { tabWith } from "./fake-tab.js";
import { LOOKS, readBoard, screenshot } from "./screenshots.js";
import { frog, picture, slide, walk } from "./support.js";

for (const look of LOOKS)
  test(`a screenshot is read exactly: ${look}`, () => {
    const { pixels, board } = screenshot(look, 13);
    const read = readBoard(pixels);
    assert.deepEqual([read.puzzle, picture(read)], [board.puzzle, picture(board)]);
  });

const SIDE = 20;
const COLOURS = {
  ".": [250, 250, 250],
  "*": [40, 40, 60],
  t: [240, 200, 0],
  S: [220, 0, 120],
  "?": [0, 120, 255],
};

/** Plain squares, and the frame round them. */
function squares(text) {
  const lines = text.split("/");
  const [rows, cols] = [lines.length, lines[0].length];
  const [width, height] = [cols * SIDE, rows * SIDE];
  const data = new Uint8ClampedArray(4 * width * height);
  for (let at = 0; at < width * height; at++)
    data.set(COLOURS[lines[Math.floor(at / width / SIDE)][Math.floor((at % width) / SIDE)]], 4 * at);
  return [
    { width, height, data },
    { left: 0, top: 0, right: width, bottom: height, rows, cols },
  ];
}

function tracingOf(text) {
  const [pixels, frame] = squares(text);
  const tracing = createTracing(pixels, readGame(pixels, frame));
  return Object.assign(tracing, { shown: () => picture(tracing.board.value) });
}

test("clutter, one colour and one pixel hold no board", () => {
  const speck = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
  for (const pixels of [screenshot("none", 13).pixels, squares("..../....")[0], speck])
    assert.equal(readBoard(pixels), null);
});

const LATE = "tttttt/t*tttt/t*t***/t*ttS*/tt**../***...";

test("a trail is wall, though it is larger than the floor and touches itself", () => {
  const tracing = tracingOf(LATE);
  assert.equal(picture(tracing.position()), "*S*/*../...");
  assert.deepEqual(tracing.beginnings().map(picture), [
    "....../.*..../.*.***/.*...*/.S**../***...",
    "....../.*..../.*.***/.*...*/..**../***...",
  ]);
});

test("an unplayed board with two kinds of wall has no trail", () => {
  const tracing = tracingOf("S...../.*..t./....../.t..*./......");
  assert.deepEqual([tracing.shown(), tracing.beginnings()], ["S...../.*..*./....../.*..*./......", []]);
});

test("one tap chooses the kind to visit, and a second changes that cell alone", () => {
  const tracing = tracingOf("...../.**../.*ttS/.....");
  const first = "...../.**../.***S/.....";
  assert.equal(tracing.shown(), first);
  tracing.toggle([2, 2]);
  assert.equal(tracing.shown(), "*****/*****/**..S/*****");
  tracing.toggle([2, 2]);
  assert.equal(tracing.shown(), "...../.**../.*.*S/.....");
  tracing.undo();
  assert.deepEqual([tracing.shown(), tracing.canUndo()], [first, false]);
});

test("a tap on a scattered wall opens only that", () => {
  const tracing = tracingOf("...../.*.*./.....");
  tracing.toggle([1, 1]);
  assert.equal(tracing.shown(), "...../...*./.....");
});

test("a lost position leads to its level's beginning, and that to a free start", () => {
  const tab = tabWith(slide("S.."));
  const [shots, tracing] = [shotsOf(tab), tracingOf(LATE)];
  shots.use(tracing);
  for (const level of [...tracing.beginnings(), undefined]) {
    assert.equal(shots.nextBeginning(), undefined);
    tab.learn(tab.board.value, { count: "none" });
    assert.deepEqual(shots.nextBeginning(), level);
    if (level) shots.open(level);
  }
});

test("one plain wall is no start, and of two odd cells neither is", () => {
  assert.equal(tracingOf("..../.*../....").shown(), "..../.*../....");
  const tracing = tracingOf("S.../.**./...?");
  assert.deepEqual(
    [tracing.board.value.start, tracing.doubtful.value],
    [
      null,
      [
        [0, 0],
        [2, 3],
      ],
    ],
  );
  tracing.placeStart([0, 0]);
  assert.deepEqual([tracing.shown(), tracing.doubtful.value], ["S.../.**./...*", [[2, 3]]]);
});

test("corrections outlast a nudge, another puzzle and another size", () => {
  const tracing = tracingOf("..../.**./....");
  tracing.toggle([0, 0]);
  tracing.reread({ left: 1 });
  assert.equal(tracing.shown(), "*.../.**./....");
  tracing.choose(frog("o").puzzle);
  for (const _ of "ab") tracing.placeStart([2, 0]);
  assert.equal(tracing.shown(), ".ooo/o..o/Uooo");
  tracing.choose(slide(".").puzzle);
  assert.equal(tracing.shown(), "*.../.**./S...");
  tracing.reread({ cols: 3, right: 3 * SIDE });
  assert.equal(tracing.shown(), "*../.**/S..");
  tracing.reread({ cols: 300 });
  assert.deepEqual([tracing.shown(), tracing.frame.value.cols], ["*../.**/S..", 3]);
  tracing.undo();
  assert.deepEqual([tracing.shown(), tracing.frame.value.cols], ["*.../.**./S...", 4]);
});

test("a tap on the route finds its move", () => {
  const stops = [
    [0, 0],
    [0, 3],
    [2, 3],
  ];
  const tapped = [
    [0, 0],
    [0, 2],
    [0, 3],
    [1, 3],
    [2, 3],
    [1, 1],
  ];
  assert.deepEqual(
    tapped.map((cell) => stepAt(stops, cell, 0)),
    [0, 0, 1, 1, 2, null],
  );
});

test("following keeps its place after Done, a reload and a dropped tab, and a stray touch can be undone", () => {
  const following = (tab) => createFollowing(tab, solutionIn(tab.activity.value));
  const follow = (tab) => tab.go({ ...tab.sameBoardOn("follow"), solution: walk("RDL") });
  let tab = tabWith(slide("S../..."));
  follow(tab);
  const { goTo, undo, step } = following(tab);
  assert.deepEqual([goTo(1), goTo(9), step.value, undo(), step.value].filter(Number.isInteger), [3, 1]);
  goTo(2);
  for (const leave of ["reload", "revisit"]) {
    tab = tab[leave]();
    assert.deepEqual([tab.place.value.screen, following(tab).step.value], ["follow", 2]);
  }
  tab.back(tab.sameBoardOn("draw"));
  tab = tab.reload();
  follow(tab);
  assert.equal(following(tab).step.value, 2);
  tab.go({ ...tab.sameBoardOn("follow"), solution: walk("DRUR") });
  assert.equal(tab.place.value.screen, "draw");
});
