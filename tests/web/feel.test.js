// How moves are drawn: the game never waits for its animation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { resultLine } from "../../web/features/levels/progress.js";
import { playingOf } from "../../web/features/play/playing.js";
import { COURSES } from "../../web/levels/index.js";
import { replay } from "../../web/model/rules.js";
import { directionTo } from "../../web/model/walks.js";
import { measureJump } from "../../web/puzzles/frog/arc.js";
import { movesIn, play, tabWith, undo } from "./fake-tab.js";
import { frog, slide } from "./support.js";

let [clock, frame] = [0, null];
globalThis.matchMedia = () => ({ matches: false });
globalThis.requestAnimationFrame = (tick) => (frame = tick);
globalThis.cancelAnimationFrame = () => (frame = null);
performance.now = () => clock;

function frameAfter(milliseconds) {
  const tick = frame;
  [clock, frame] = [clock + milliseconds, null];
  tick?.();
}

function drawn(tab) {
  const { route, position } = playingOf(tab).scene();
  return [route.walk.moves, position.value];
}

test("quick moves all count, and the piece glides on from where it is", () => {
  const tab = play(tabWith(slide("S../.../..."), "playing"), "R");
  frameAfter(100);
  const [, midway] = drawn(tab);
  play(tab, "DL");
  const [moves, position] = drawn(tab);
  assert.deepEqual(
    [movesIn(tab), moves, midway > 0, midway < position, position < 1],
    ["RDL", "RDL", true, true, true],
  );
  frameAfter(1000);
  assert.deepEqual(drawn(tab), ["RDL", 3]);
});

test("Undo runs backwards along the old walk, and another move cuts that short", () => {
  const tab = play(tabWith(slide("S../.../..."), "playing"), "RD");
  frameAfter(1000);
  undo(tab);
  frameAfter(100);
  const [moves, position] = drawn(tab);
  assert.deepEqual([movesIn(tab), moves, Math.floor(position)], ["R", "RD", 1]);
  frameAfter(1000);
  assert.deepEqual(drawn(tab), ["R", 1]);
  play(undo(tab), "D");
  assert.deepEqual(drawn(tab), ["D", 0.041]);
  frameAfter(1000);
  assert.deepEqual(drawn(tab), ["D", 1]);
});

test("each blocked move bumps", () => {
  const tab = tabWith(slide("S../..."), "playing");
  const [first, second] = ["U", "U"].map((move) => playingOf(play(tab, move)).scene().bump);
  assert.deepEqual(
    [first, first === second, playingOf(play(tab, "R")).scene().bump],
    [{ direction: "U" }, false, undefined],
  );
});

function canFinish(board, walk) {
  const route = replay(board, walk);
  return (
    route?.complete ||
    (route && [..."URDL"].some((move) => canFinish(board, { ...walk, moves: walk.moves + move })))
  );
}

test("a first level shows a gesture that works, until it has been made", () => {
  for (const [first, second] of COURSES) {
    const tab = tabWith(first.board, "playing");
    const gesture = () =>
      playingOf(tab)
        .scene()
        .over.find(({ kind }) => kind === "gesture");
    if (!first.board.start) playingOf(tab).tap(gesture().to);
    play(tab, directionTo(gesture().from, gesture().to));
    assert.deepEqual([movesIn(tab).length, gesture()], [1, undefined]);
    assert.ok(canFinish(first.board, tab.game.walk.value));
    tab.play(second.board);
    assert.equal(gesture(), undefined);
  }
});

test("a friend's board has a result to copy", () => {
  const tab = play(tabWith(slide("S./.."), "playing"), "RDL");
  assert.match(resultLine(tab), /^gridwalk ✓ Longcat · 2 × 2 · no hints https:\S+#gw1\w+$/);
});

test("Undo brings back the moves that a stray tap took, and a won board takes no tap", () => {
  const tab = play(tabWith(slide("S../.../..."), "playing"), "RDL");
  playingOf(tab).tap([0, 0]);
  assert.deepEqual([movesIn(tab), movesIn(undo(tab))], ["", "RDL"]);
  playingOf(play(tab, "UR")).tap([0, 2]);
  assert.equal(movesIn(tab), "RDLUR");
});

test("a jump bows only where it would hide a sunken leaf", () => {
  const halfway = (pond) => measureJump([0, 0], [0, 2], frog(pond)).spotAt(0.5)[0];
  assert.deepEqual([halfway("o.o"), Math.sign(halfway("ooo"))], [0, -1]);
});
