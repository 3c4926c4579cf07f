// A pack is one document, and its link holds what is shown.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readShelves } from "../../web/features/library/shelves.js";
import { createArranging } from "../../web/features/pack/arranging.js";
import { boardToBits, codeOf, LinkError, sealed, toBits } from "../../web/model/link.js";
import { decodePack, encodePack, toLine } from "../../web/model/pack.js";
import { embedCode, fileName } from "../../web/platform/sharing.js";
import { boardOf, PUZZLES } from "../../web/puzzles/index.js";
import { draw, drawingsIn, openTab, packLink, shown, undo } from "./fake-tab.js";
import { frog, picture, slide } from "./support.js";

const [ROOM, POND] = [slide("S../*.."), frog("R.o/.oo")];
const TITLE = `<b> "é" 'שלום' & 🐸`;
/** As the wheel writes it. */
const CODE = "gw2p1gVA9G492qUE8o0JUQLaVQRoMXTqA60J27P5VENk0e8IIa243E0003N2080DGW005Y56WKVi";
const SEEDED = { seed: 1, numRuns: 300 };
const [AS_LINKED, EDITED] = [
  ["S../*..", "R.o/.oo"],
  ["S.*/*..", "R.o/.oo"],
];
const pictures = ({ codes }) => codes.map(boardOf).map(picture);
const packsIn = ({ saved }) => saved.lists.packs();
const linked = (tab, key) => decodePack(packLink(tab, key), PUZZLES).boards.map(picture);

/** A tab that has opened the link, and made one stroke on the first board. */
function editedPack() {
  const tab = openTab({ hash: `#${CODE}` });
  tab.go(tab.sameBoardOn("draw"));
  const { key, slots } = draw(tab, 2).list.value;
  return { tab, key, slots, arranging: createArranging(tab, key) };
}

test("a pack has the wheel's code, comes back whole, and is refused when cut", () => {
  assert.equal(encodePack({ boards: [ROOM, POND], title: TITLE, author: "B" }), CODE);
  assert.equal(encodePack({ boards: [ROOM], title: "", author: "" }), codeOf(ROOM));
  const text = fc.string({ unit: "binary", maxLength: 120 });
  const comesBack = (title, author, cut) => {
    const code = encodePack({ boards: [POND, POND], title, author });
    assert.deepEqual(decodePack(code, PUZZLES), {
      boards: [POND, POND],
      title: toLine(title),
      author: toLine(author),
    });
    assert.throws(() => decodePack(code.slice(0, cut % code.length), PUZZLES), LinkError);
  };
  fc.assert(fc.property(text, text, fc.nat(), comesBack), SEEDED);
});

test("altered bits with a right check give a pack or our error", () => {
  const bits = [
    toBits(2, 9),
    toBits(0xc3a9, 16),
    toBits(0, 9),
    toBits(2, 8),
    toBits(18, 5),
    boardToBits(ROOM),
    toBits(5, 5),
    boardToBits(POND),
  ].join("");
  assert.equal(decodePack(sealed("gw2p", bits), PUZZLES).title, "é");
  const slips = fc.array(fc.tuple(fc.nat(bits.length - 1), fc.constantFrom("", "0", "1", "11")), {
    minLength: 1,
    maxLength: 3,
  });
  const isReadOrRefused = (changes) => {
    const code = sealed("gw2p", changes.reduce((all, [at, bit]) => all.with(at, bit), [...bits]).join(""));
    try {
      return encodePack(decodePack(code, PUZZLES)) === code;
    } catch (error) {
      return error instanceof LinkError;
    }
  };
  fc.assert(fc.property(slips, isReadOrRefused), SEEDED);
});

test("a pack's link is saved once, opens where it was left or at a number, and is exported with its author", () => {
  const tab = openTab({ hash: `#${CODE}` });
  tab.turn(1);
  const again = tab.revisit(CODE);
  assert.deepEqual([shown(again), again.place.value.screen], [picture(POND), "playing"]);
  assert.equal(shown(again.another(`${CODE}-1`)), picture(ROOM));
  const other = openTab();
  other.saved.importBackup(again.saved.exportBackup());
  assert.deepEqual(
    packsIn(other).map(({ name, author }) => [name, author]),
    [[TITLE, "B"]],
  );
  assert.equal(packLink(other, packsIn(other)[0].key), CODE);
});

test("after an edit, a new order and Undo, the link holds what is shown", () => {
  const { tab, key, slots, arranging } = editedPack();
  tab.showDialog("pack", key);
  arranging.move(slots[0], 1);
  tab.showDialog(null);
  assert.deepEqual([tab.list.value.at, linked(tab, key)], [1, EDITED.toReversed()]);
  assert.deepEqual([shown(undo(tab)), linked(tab, key)], [AS_LINKED[0], AS_LINKED.toReversed()]);
});

test("each change to a pack can be undone in its dialog, down to its last board", () => {
  const { tab, key, slots, arranging } = editedPack();
  arranging.move(slots[0], 1);
  for (const slot of slots) arranging.remove(slot);
  assert.deepEqual(
    [readShelves(tab.another()).lists.map(({ details }) => details), packLink(tab, key)],
    [["0 boards"], null],
  );
  arranging.add([POND]);
  while (arranging.canUndo()) arranging.undo();
  assert.equal(arranging.add(Array(199).fill(ROOM)), false);
  assert.deepEqual(packsIn(tab).map(pictures), [EDITED]);
});

test("a pack holds its own boards, so deleting a drawing changes none", () => {
  const { tab, key } = editedPack();
  assert.deepEqual(drawingsIn(tab), []);
  tab.draw(slide("..."));
  tab.saved.lists.append(key, codeOf(draw(tab, 0).board.value));
  tab.saved.remove(readShelves(draw(tab, 1)).drawings[0].key);
  assert.deepEqual(linked(tab, key), [...EDITED, "*.."]);
});

test("a board that this version cannot read stays in its pack, which then offers no link", () => {
  const tab = openTab();
  const key = tab.saved.lists.keepPack({ codes: [codeOf(ROOM), "gw9x", codeOf(POND)] });
  createArranging(tab, key).move("2", -2);
  tab.openListed(key, "draw", 1);
  draw(tab, 2).turn(1);
  assert.deepEqual(
    [tab.list.value.codes, shown(tab), packLink(tab, key)],
    [[codeOf(POND), codeOf(slide(EDITED[0])), "gw9x"], picture(POND), null],
  );
});

test("two tabs show one pack, and neither loses the other's change", () => {
  const { tab, key, slots, arranging } = editedPack();
  const other = tab.another();
  arranging.move(slots[0], 1);
  draw(other, 1);
  arranging.undo();
  for (const each of [tab, other]) {
    each.hear();
    assert.deepEqual(
      [shown(each), each.list.value.at, linked(each, key)],
      ["S**/*..", 0, ["S**/*..", "R.o/.oo"]],
    );
  }
});

test("a link shows its own boards and author, whatever was saved or edited before", () => {
  const { tab } = editedPack();
  tab.openLink(CODE);
  assert.equal(shown(tab), picture(ROOM));
  tab.openLink(encodePack({ boards: [ROOM, POND], title: "", author: "C" }));
  assert.deepEqual(
    packsIn(tab)
      .map(({ author }) => author)
      .sort(),
    ["B", "B", "C"],
  );
});

test("an import takes an edited pack beside its earlier link, wherever that was opened", () => {
  const { tab } = editedPack();
  const editOnly = tab.saved.exportBackup();
  tab.openLink(CODE);
  for (const [away, backup] of [
    [openTab(), tab.saved.exportBackup()],
    [openTab({ hash: `#${CODE}` }), editOnly],
  ]) {
    assert.equal(away.saved.importBackup(backup).key, "backup.done");
    assert.deepEqual(packsIn(away).map(pictures).sort(), [EDITED, AS_LINKED]);
  }
});

test("a pack that grows in full storage is one pack when there is room again", () => {
  const tab = openTab();
  const arranging = createArranging(tab, tab.saved.lists.newPackKey());
  tab.lasting.room = 0;
  for (const board of [ROOM, POND, ROOM]) arranging.add([board]);
  tab.lasting.room = Infinity;
  assert.deepEqual(
    packsIn(tab.revisit()).map(({ codes }) => codes.length),
    [3],
  );
});

test("undoing a removal that did not fit in storage doubles no board of the other tab's pack", () => {
  const { tab, key, slots, arranging } = editedPack();
  const other = tab.another();
  tab.lasting.room = 0;
  arranging.remove(slots[1]);
  tab.lasting.room = Infinity;
  draw(other, 1);
  tab.hear();
  arranging.undo();
  assert.deepEqual(linked(tab, key), ["S**/*..", "R.o/.oo"]);
});

test("a title is text in the embed code and in a file's name", () => {
  const html = embedCode("gw1x", TITLE);
  assert.match(
    html,
    /^<iframe src="https:\/\/example.org\/gridwalk\/embed.html#gw1x" title="[^"<>']+" width/,
  );
  const names = [
    fileName(`../${TITLE}\u202e.exe`, "a", "txt"),
    fileName("..", "a", "txt"),
    fileName("..", "b", "txt"),
  ];
  assert.match(names[0], /^b-é-שלום-exe-[0-9a-z]+\.txt$/);
  assert.equal(new Set(names).size, 3);
});
