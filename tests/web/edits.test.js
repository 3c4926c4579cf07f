import assert from "node:assert/strict";
import { test } from "node:test";
import { paintStroke, startStroke } from "../../web/features/edit/stroke.js";
import { grow, resize } from "../../web/features/resize/reframing.js";
import { blankBoard, toText, wholeArea } from "../../web/model/board.js";
import { clear, crop, flipAcross, flipDown, invert, rotate } from "../../web/model/edits.js";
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

test("erasing the start's cell removes the start", () => {
  assert.equal(drag(paintStroke, frog("Ro"), [0, 0]), ".o");
  assert.equal(drag(paintStroke, slide("S."), [0, 0]), "*.");
});

test("tapping turns a frog through every facing, and lifts a ball", () => {
  const turns = [".", "U", "R", "D", "L", "S"].map((cell) => drag(startStroke, frog(cell), [0, 0]));
  assert.deepEqual(turns, ["U", "R", "D", "L", "S", "U"]);
  assert.equal(drag(startStroke, slide("S."), [0, 0]), "..");
});

test("a dragged start keeps its facing, leaves no track, and is removed off the board", () => {
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [0, 1], [0, 3]), "o..L");
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [0, 1], [0, 0]), "L...");
  assert.equal(drag(startStroke, frog("L..."), [0, 0], [1, 0]), "o...");
});

test("a start leaves the cells that it passes over as they were", () => {
  const moved = (first, ...cols) =>
    cols.reduce((board, col) => {
      const stroke = startStroke(board, [0, col]);
      stroke.moveTo([0, col], wholeArea(board));
      return stroke.finish();
    }, first);
  assert.equal(picture(moved(frog("R..o."), 1, 2, 2, 3, 4)), "o..oD");
  assert.equal(picture(moved(slide("S*.*"), 1, 2, 3, 3)), ".*.*");
});

test("what resizing cut off comes back, until something is drawn", () => {
  const board = frog("oo/.R/o.");
  assert.equal(picture(resize(resize(resize(board, "rows", 2), "rows", 1), "rows", 4)), "oo/.R/o./..");
  assert.equal(picture(grow(grow(board, "left", -1), "left", 1)), "oo/.R/o.");
  assert.equal(picture(resize(invert(resize(board, "rows", 1)), "rows", 2)), "../..");
});

test("growing any side keeps the content", () => {
  const grown = ["top", "bottom", "left", "right"].map((side) => picture(grow(frog("Ro"), side, 1)));
  assert.deepEqual(grown, ["../Ro", "Ro/..", ".Ro", "Ro."]);
  assert.equal(picture(resize(resize(slide("*S"), "rows", 2), "cols", 3)), "*S./...");
});

test("shrinking drops a start that falls outside", () => {
  assert.equal(picture(grow(frog("Ro/oo"), "left", -1)), "o/o");
  assert.equal(resize(frog("oR/oo"), "cols", 1).start, null);
});

test("an impossible size changes nothing", () => {
  const board = frog("o");
  for (const rows of [0, -1, 301, 1.5, Number.NaN]) assert.equal(resize(board, "rows", rows), board);
});

test("rotating and flipping turn the frog too", () => {
  assert.equal(picture(rotate(frog("Ro./..o"))), ".D/.o/o.");
  assert.equal(picture(flipAcross(frog("Ro./..o"))), ".oL/o..");
  assert.equal(picture(flipDown(frog("Ro./..o"))), "..o/Ro.");
  assert.equal(picture(flipDown(frog("U/o"))), "o/D");
});

test("cropping cuts only what cannot be visited", () => {
  assert.equal(picture(crop(frog("..../.U.o/...."))), "U.o");
  assert.equal(picture(crop(slide("***/*../*.*"))), "../.*");
  assert.equal(picture(crop(frog("../.."))), "../..");
});

test("clear and invert", () => {
  assert.deepEqual(clear(slide("S*")), blankBoard(slide(".").puzzle, 1, 2));
  assert.equal(picture(invert(frog("Uo."))), "..o");
});

test("board text has a size line", () => {
  assert.equal(toText(slide("S*./...")), "2 3\nS*.\n...\n");
});
