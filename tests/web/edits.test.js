import assert from "node:assert/strict";
import { test } from "node:test";
import { paintStroke, startStroke } from "../../web/features/edit/stroke.js";
import { grow, resize } from "../../web/features/resize/reframing.js";
import { toText, wholeArea } from "../../web/model/board.js";
import { clear, crop, invert, mirror, rotate } from "../../web/model/edits.js";
import { frog, picture, slide } from "./support.js";

function drag(makeStroke, board, ...cells) {
  const stroke = makeStroke(board, cells[0]);
  for (const cell of cells) stroke.moveTo(cell, wholeArea(board));
  return picture(stroke.finish());
}

test("the first cell decides whether a drag draws or erases", () => {
  assert.equal(drag(paintStroke, frog(".o.o"), [0, 0], [0, 3]), "oooo");
  assert.equal(drag(paintStroke, frog(".o.o"), [0, 1], [0, 3], [0, 0]), "....");
  assert.equal(drag(paintStroke, slide(".../.../..."), [0, 0], [2, 2]), "*../.*./..*");
});

test("a drag that leaves the board paints nothing outside it, and does not wrap", () => {
  assert.equal(drag(paintStroke, frog(".../..."), [0, 1], [0, 9], [-4, 0]), ".oo/...");
});

test("a stroke passes over the start", () => {
  assert.equal(drag(paintStroke, frog("oRo"), [0, 0], [0, 2]), ".R.");
  assert.equal(drag(paintStroke, slide(".S."), [0, 0], [0, 2]), "*S*");
});

test("tapping turns a frog through every facing, and leaves a ball", () => {
  const turns = [".", "U", "R", "D", "L", "S"].map((cell) => drag(startStroke, frog(cell), [0, 0]));
  assert.deepEqual(turns, ["S", "R", "D", "L", "S", "U"]);
  assert.equal(drag(startStroke, slide("S."), [0, 0]), "S.");
});

test("a dragged start keeps its facing, leaves no track, and stays on the board", () => {
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [0, 1], [0, 3]), "o..L");
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [0, 1], [0, 0]), "L...");
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [1, 0]), "L...");
});

test("a start leaves the cells that it passes over as they were", () => {
  const moved = (first, ...cols) =>
    cols.reduce((board, col) => {
      const stroke = startStroke(board, [0, col]);
      stroke.moveTo([0, col], wholeArea(board));
      return stroke.finish();
    }, first);
  assert.equal(picture(moved(frog("R..o."), 1, 2, 2, 3, 4)), "o..oD");
  assert.equal(picture(moved(slide("S*.*"), 1, 2, 3, 3, 2)), ".*S*");
});

test("what resizing cut off comes back, until something is drawn", () => {
  const board = frog("oo/.R/o.");
  assert.equal(picture(resize(resize(resize(board, "rows", 2), "rows", 1), "rows", 4)), "oo/.R/o./..");
  assert.equal(picture(grow(grow(board, "left", -1), "left", 1)), "oo/.R/o.");
  assert.equal(picture(resize(invert(resize(board, "rows", 1)), "rows", 2)), ".R/..");
});

test("growing any side keeps the content", () => {
  const grown = ["top", "bottom", "left", "right"].map((side) => picture(grow(frog("Ro"), side, 1)));
  assert.deepEqual(grown, ["../Ro", "Ro/..", ".Ro", "Ro."]);
  assert.equal(picture(resize(resize(slide("*S"), "rows", 2), "cols", 3)), "*S./...");
});

test("a start that shrinking cuts off moves to the nearest cell", () => {
  assert.equal(picture(grow(frog("Ro/oo"), "left", -1)), "R/o");
  assert.equal(picture(resize(frog(".R/oo"), "cols", 1)), "./R");
});

test("an impossible size changes nothing", () => {
  const board = frog("o");
  for (const rows of [0, -1, 301, 1.5, Number.NaN]) assert.equal(resize(board, "rows", rows), board);
});

test("rotating and mirroring turn the frog too", () => {
  assert.equal(picture(rotate(frog("Ro./..o"))), ".D/.o/o.");
  assert.equal(picture(mirror(frog("Ro./..o"))), ".oL/o..");
  assert.equal(picture(mirror(frog("U./oo"))), ".U/oo");
});

test("cropping cuts only what cannot be visited", () => {
  assert.equal(picture(crop(frog("..../.U.o/...."))), "U.o");
  assert.equal(picture(crop(slide("***/*../*.*"))), "../.*");
  assert.equal(picture(crop(frog("../.."))), "../..");
});

test("clear and invert keep the start", () => {
  assert.deepEqual([slide("S*"), slide(".*")].map(clear).map(picture), ["S.", ".."]);
  assert.equal(picture(invert(frog("Uo."))), "U.o");
});

test("board text has a size line", () => {
  assert.equal(toText(slide("S*./...")), "2 3\nS*.\n...\n");
});
