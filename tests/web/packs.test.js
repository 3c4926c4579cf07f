// Packs, the courses and the daily puzzle, and what a win remembers.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { hintsOf } from "../../web/features/hint/help.js";
import { dayOf, puzzleOn } from "../../web/features/levels/calendar.js";
import {
  COURSES,
  openLevel,
  openNext,
  openToday,
  recognise,
  streakOf,
} from "../../web/features/levels/levels.js";
import { lineToShare } from "../../web/features/levels/wording.js";
import { createEditing } from "../../web/features/pack/editing.js";
import { invert } from "../../web/model/edits.js";
import { boardToBits, codeOf, encodeLink, LinkError, sealed, toBits } from "../../web/model/link.js";
import { decodePack, encodePack, toLine } from "../../web/model/pack.js";
import { prospects, replay } from "../../web/model/rules.js";
import { embedCode, fileName } from "../../web/platform/sharing.js";
import { PUZZLES } from "../../web/puzzles/index.js";
import { importArchive, toArchive } from "../../web/session/saved/archive.js";
import { openTab, tabWith } from "./fake-tab.js";
import { frog, picture, slide, walk } from "./support.js";

globalThis.SITE_URL = "https://example.org/gridwalk/";
const [ROOM, POND] = [slide("S../*.."), frog("R.o/.oo")];
const TITLE = `<b> "é" 'שלום' & 🐸`;
/** As the wheel writes it. */
const CODE = "gw2p1gVA9G492qUE8o0JUQLaVQRoMXTqA60J27P5VENk0e8IIa243E0003N2080DGW005Y56WKVi";
const SEEDED = { seed: 1, numRuns: 300 };
const pictures = (pack) => pack.boards.map(picture);
const listsIn = ({ saved }) => saved.store.keys("list:").map((key) => saved.store.get(key));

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

test("a pack's link is saved once, opens where it was left, and is exported with its author", () => {
  const tab = openTab({ fragment: `#${CODE}` });
  tab.openListed(tab.desk.entry.value.list.id, 1);
  const again = tab.revisit(`#${CODE}`);
  assert.deepEqual([picture(again.board.value), again.mode.value], [picture(POND), "play"]);
  const other = openTab();
  importArchive(other.saved, toArchive(again.saved));
  assert.deepEqual(
    listsIn(other).map(({ name, author }) => [name, author]),
    [[TITLE, "B"]],
  );
  other.openLink(encodePack({ boards: [ROOM, POND], title: "Another", author: "B" }));
  assert.equal(listsIn(other).length, 2);
});

test("every change to a pack is saved, takes its boards' edits along, and can be undone", () => {
  const tab = openTab({ fragment: `#${CODE}` });
  tab.desk.edit(invert);
  const editing = createEditing(tab, tab.desk.entry.value.list.id);
  editing.move(0, 1);
  assert.equal(tab.reload().desk.entry.value.list.at, 1);
  editing.name("title", "New\nline");
  assert.deepEqual(
    listsIn(tab).map(({ name, codes }) => [name, codes]),
    [["New line", [POND, invert(ROOM)].map(codeOf)]],
  );
  for (const at of [1, 0]) editing.remove(at);
  editing.undo();
  editing.undo();
  assert.equal(editing.add(Array(199).fill(ROOM)), false);
  assert.deepEqual([pictures(editing.pack.value), listsIn(tab).length], [["R.o/.oo", "***/.**"], 1]);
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

/** Plain backtracking, which the easy levels need no more than. */
function solution(board, tried) {
  const route = replay(board, tried);
  if (route?.complete) return tried;
  const moves = Object.entries(prospects(board, tried)?.outcomes ?? {}).filter(
    ([, stop]) => typeof stop !== "string",
  );
  return moves.reduce(
    (found, [move]) => found ?? solution(board, { ...tried, moves: tried.moves + move }),
    null,
  );
}

function win(tab) {
  const board = tab.board.value;
  const starts = [...board.cells.keys()].map((at) => [Math.floor(at / board.cols), at % board.cols]);
  tab.game.set(starts.reduce((found, start) => found ?? solution(board, walk("", start)), null));
}

test("a date has one puzzle at any hour, and after a year it is turned", () => {
  const days = [
    [0, 1],
    [23, 59],
  ].map(([hour, minute]) => dayOf(new Date(2027, 2, 28, hour, minute).getTime()));
  assert.deepEqual(days, [146, 146]);
  assert.equal(codeOf(puzzleOn(146).board), "gw1f08081SHCAj4eOmE0009532AN");
  const codes = [-364, 0, 364, 728].map((day) => codeOf(puzzleOn(day).board));
  assert.deepEqual([new Set(codes).size, codeOf(puzzleOn(4 * 364).board)], [4, codes[1]]);
});

test("a streak counts the days won on their own day, and the line gives nothing away", (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: new Date(2026, 11, 28, 23, 0) });
  const tab = openTab();
  const passDay = () => context.mock.timers.tick(86_400_000);
  openToday(tab);
  win(tab);
  passDay();
  assert.equal(streakOf(tab), 1);
  openToday(tab);
  hintsOf(tab).ask();
  win(tab);
  const { series, board } = tab.reload().desk.entry.value;
  assert.match(
    lineToShare(tab, series, puzzleOn(series.at)),
    new RegExp(
      `^gridwalk ✓ Dec 29, 2026 · [\\w ]+ · easy · 1 hint · 2 days in a row ${SITE_URL}#${codeOf(board)}-won$`,
    ),
  );
  openNext(tab, series);
  assert.equal(tab.dialog.value, "new");
  const friend = openTab({ fragment: `#${codeOf(board)}-won` });
  recognise(friend);
  assert.equal(friend.desk.entry.value.series.at, series.at);
  passDay();
  passDay();
  assert.equal(streakOf(tab), 0);
});

test("a win keeps the help of the first time, also in an export, and Next goes on", () => {
  const tab = tabWith(slide(".."));
  openLevel(tab, { course: 3, at: 0 });
  for (const help of ["hint", "hint"]) tab.game.noteHelp(help);
  win(tab);
  tab.game.replace(null);
  tab.game.noteHelp("solution");
  win(tab);
  const other = tabWith(tab.board.value);
  importArchive(other.saved, toArchive(tab.saved));
  assert.deepEqual([other.game.firstWin.value.hints, other.game.firstWin.value.sawSolution], [2, undefined]);
  openNext(tab, tab.desk.entry.value.series);
  assert.equal(tab.board.value, COURSES[3][1].board);
});

test("a pack's link shows its own boards and author, whatever was saved or edited before", () => {
  const tab = openTab({ fragment: `#${CODE}` });
  tab.desk.edit(invert);
  tab.openLink(CODE);
  assert.equal(picture(tab.board.value), picture(ROOM));
  tab.openLink(encodePack({ boards: [ROOM, POND], title: "", author: "C" }));
  assert.deepEqual(
    listsIn(tab).map(({ author }) => author),
    ["B", "B", "C"],
  );
});

test("a pack that grows in full storage is one pack when there is room again", () => {
  const tab = openTab();
  const editing = createEditing(tab);
  tab.lasting.room = 0;
  for (const board of [ROOM, POND, ROOM]) editing.add([board]);
  tab.lasting.room = Infinity;
  tab.saved.store.refresh();
  assert.deepEqual(
    listsIn(tab).map(({ codes }) => codes.length),
    [3],
  );
});

test("a solution that was seen in a link counts, also on another device", () => {
  const tab = openTab({ fragment: encodeLink(ROOM, walk("RDL")) });
  const other = tabWith(ROOM, "play");
  importArchive(other.saved, toArchive(tab.saved));
  win(other);
  assert.equal(other.game.firstWin.value.sawSolution, true);
});

test("a win keeps the day on which it was made, wherever it is looked at", () => {
  const time = Date.UTC(2026, 10, 3, 1);
  assert.deepEqual([dayOf(time, 300), dayOf(time, 0)], [0, 1]);
});
