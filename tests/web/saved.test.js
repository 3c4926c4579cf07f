// Nothing that a person made is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { readShelves } from "../../web/features/library/shelves.js";
import { openText } from "../../web/features/open/reading.js";
import { playingOf } from "../../web/features/play/playing.js";
import { solve } from "../../web/features/solve/solving.js";
import { clear, paint } from "../../web/model/edits.js";
import { codeOf, encodeLink } from "../../web/model/link.js";
import { importArchive, toArchive } from "../../web/session/saved/archive.js";
import { fakeStorage, openTab, tabWith } from "./fake-tab.js";
import { frog, picture, slide, walk } from "./support.js";

const RELEASE = JSON.parse(readFileSync(new URL("../release/storage.json", import.meta.url), "utf8"));

const shown = (tab) => picture(tab.board.value);
const moves = (tab) => tab.game.walk.value?.moves;
const drawings = (tab) =>
  readShelves(tab)
    .drawings.map(({ board }) => picture(board))
    .sort();
const undo = (tab, times, isHeld) =>
  Array.from({ length: times }, (_, at) => tab.undoing.undo(isHeld && at > 0));

/** Each cell of the first row is one stroke. */
function draw(tab, ...cols) {
  for (const col of cols) tab.desk.edit((board) => paint(board, [[0, col]], 1 - board.cells[col]));
  return tab;
}

function play(tab, directions) {
  tab.switchMode("play");
  for (const direction of directions) playingOf(tab).move(direction);
  return tab;
}

async function paste(tab, ...pictures) {
  openText(tab, "text");
  await settle();
  await tab.answer({ boards: pictures.map((each) => ({ puzzle: "slide", rows: each.split("/") })) });
}

const turn = (tab, steps) =>
  tab.openListed(tab.desk.entry.value.list.id, tab.desk.entry.value.list.at + steps);

test("many visits, by the site's address or the board's, change one drawing and drop none", () => {
  let tab = openTab();
  for (let cols = 2; cols <= 30; cols++) {
    tab.open(frog(".".repeat(cols)));
    draw(tab, 0);
  }
  for (let visit = 1; visit <= 22; visit++)
    tab = draw(tab.revisit(visit % 2 ? "" : codeOf(tab.board.value)), visit);
  assert.equal(drawings(tab).length, 29);
  assert.ok(drawings(tab).includes("o".repeat(23).padEnd(30, ".")));
});

test("Undo back to an earlier drawing leaves the later one whole", () => {
  const tab = draw(tabWith(frog("....")), 0, 1);
  tab.open(clear(tab.board.value));
  undo(draw(tab, 2, 3), 3);
  assert.deepEqual([shown(tab), drawings(tab.revisit())], ["oo..", ["..oo", "oo.."]]);
});

test("Undo of a slip is saved, and makes no second drawing", () => {
  const tab = draw(tabWith(frog("....")), 0, 3);
  undo(tab, 1);
  assert.deepEqual(drawings(tab), ["o..."]);
  assert.deepEqual(drawings(draw(tab, 1)), ["oo.."]);
});

test("a held Undo stops at the drawing, and pressing on does not blank it", () => {
  const tab = draw(tabWith(frog("....")), 0, 1);
  tab.openLink(codeOf(slide("S.")));
  undo(tab, 9, true);
  assert.deepEqual([shown(tab), tab.mode.value], ["oo..", "edit"]);
  undo(tab, 2);
  assert.deepEqual(drawings(draw(tab, 3)), ["...o", "oo.."]);
});

test("Undo past a drawing that was opened leaves it as it was found, and keeps the undone edit too", () => {
  const tab = draw(tabWith(frog("....")), 0, 1);
  tab.open(slide(".."));
  readShelves(tab).drawings[0].open();
  const { drawing } = tab.desk.entry.value;
  undo(draw(tab, 0), 2);
  assert.deepEqual(
    [tab.saved.drawings.get(drawing).code, drawings(tab)],
    [codeOf(frog("oo..")), [".o..", "oo.."]],
  );
});

test("Undo across a Restart can be redone, and a held key does not cross it", () => {
  const tab = play(tabWith(slide("S./..")), "DRU");
  tab.game.replace(null);
  undo(play(tab, "RD"), 9, true);
  assert.equal(moves(tab), "");
  undo(tab, 2);
  const history = [moves(tab), ...[1, 2, 3, 4].map(() => [tab.undoing.redo(), moves(tab)][1])];
  assert.deepEqual(history, ["DR", "DRU", "", "R", "RD"]);
});

test("work that did not fit outlasts a reload, is written once there is room, and overwrites no other tab's", () => {
  const first = draw(tabWith(frog("....")), 0);
  const { lasting } = first;
  const other = first.revisit();
  const { setItem } = lasting;
  lasting.setItem = () => assert.fail("full");
  const tab = draw(first, 1).reload();
  assert.deepEqual([tab.saved.store.fault.value, drawings(tab)], ["full", ["oo.."]]);
  lasting.setItem = setItem;
  draw(other, 3);
  tab.close();
  assert.deepEqual(drawings(openTab({ lasting })), ["o..o", "oo.."]);
});

test("a deleted game comes back behind a new one, and an export keeps what Undo and Redo hold", () => {
  const tab = play(tabWith(slide("S./..")), "DRU");
  tab.remove(readShelves(tab).games[0].key);
  play(tab, "R").saved.undoRemove();
  undo(tab, 1);
  const away = tabWith(slide("S./.."), "play");
  importArchive(away.saved, toArchive(tab.saved));
  away.game.redo();
  assert.deepEqual([moves(away), away.game.best.value], ["R", 3]);
  for (const _ of [1, 2]) away.game.undo();
  assert.equal(moves(away), "DRU");
});

test("neither a switch of puzzle into Play nor a plain link gives the answer away", () => {
  const tab = tabWith(slide("S./.."));
  tab.showSolution(walk("RDL"), "saved");
  assert.equal(tab.revisit(codeOf(tab.board.value)).activity.value, null);
  tab.desk.switchPuzzle(frog("o").puzzle);
  play(tab, "").desk.switchPuzzle(slide(".").puzzle);
  assert.equal(tab.activity.value, null);
});

test("a typed board is kept, and the cases of a list are one item", async () => {
  const tab = openTab();
  await paste(tab, ".*.");
  await paste(tab, ...Array.from({ length: 30 }, (_, at) => ".".repeat(at + 1)));
  for (let at = 1; at < 30; at++) turn(tab, 1);
  const { lists, recent } = readShelves(tab);
  assert.deepEqual([drawings(tab), lists.map(({ boards }) => boards), recent], [[".*."], [30], []]);
});

test("edits and moves in a list outlast paging, a reload and a closed tab", async () => {
  const first = openTab();
  await paste(first, "...", "S./..", "...");
  turn(draw(first, 0), 1);
  turn(play(first, "R"), 1);
  for (const tab of [first.reload(), first.revisit()]) {
    assert.equal(shown(tab), "...");
    turn(tab, -1);
    assert.equal(moves(tab), "R");
    turn(tab, -1);
    assert.equal(shown(tab), "*..");
  }
});

test("games outlast a switch of puzzle and a closed tab, which opens again in Play", () => {
  const tab = play(tabWith(frog("Roo")), "R");
  tab.open(slide("S./.."));
  play(tab, "RD").desk.switchPuzzle(frog("o").puzzle);
  assert.deepEqual([shown(tab), moves(tab)], ["Roo", "R"]);
  for (const address of ["", codeOf(tab.board.value)]) {
    const back = tab.revisit(address);
    assert.deepEqual([shown(back), back.mode.value, moves(back)], ["Roo", "play", "R"]);
    back.desk.switchPuzzle(slide(".").puzzle);
    assert.equal(moves(back), "RD");
  }
});

test("Restart and a game link can be undone, even after a reload, and a win stays", () => {
  let tab = play(tabWith(slide("S./..")), "RDL");
  tab.game.replace(null);
  tab = play(tab.reload(), "D");
  tab.openLink(encodeLink(tab.board.value, walk("R")));
  const history = [moves(tab), ...[1, 2, 3].map(() => undo(tab, 1) && moves(tab))];
  assert.deepEqual([history, tab.game.best.value], [["R", "D", "", "RDL"], 3]);
});

test("Undo brings back a board with its answer, proved or not", async () => {
  const tab = tabWith(slide("../.."));
  solve(tab);
  tab.asked[0].report({ settled: null, best: walk("RDL") });
  undo(draw(tab, 0), 1);
  assert.deepEqual([tab.activity.value.answer.route.walk, tab.asked.length], [walk("RDL"), 1]);
  assert.equal(tab.revisit().activity.value.answer.proof, "saved");
});

test("Redo outlasts a look at the other puzzle, and a reload in Play", () => {
  let tab = draw(tabWith(frog("R...")), 1, 2, 3);
  undo(tab, 2);
  for (const board of [slide("."), frog("o")]) tab.desk.switchPuzzle(board.puzzle);
  tab.undoing.redo();
  assert.equal(shown(tab), "Roo.");
  undo(play(tab, "RR"), 2);
  tab = tab.reload();
  tab.undoing.redo();
  assert.equal(moves(tab), "R");
});

test("two tabs that edit one drawing each keep their own", () => {
  const one = draw(tabWith(frog("....")), 0);
  const other = draw(one.revisit(), 1);
  undo(draw(one, 2, 3), 1);
  assert.deepEqual(drawings(draw(other, 3)), ["o.o.", "oo.o"]);
});

test("a deletion can be undone, with its name", () => {
  const tab = draw(tabWith(frog("..")), 0);
  const [{ key }] = readShelves(tab).drawings;
  tab.saved.store.set(key, { ...tab.saved.store.get(key), name: "<b>Mine" });
  tab.remove(key);
  assert.deepEqual(drawings(tab.revisit()), []);
  undo(tab, 1);
  assert.deepEqual([shown(tab), readShelves(tab).drawings[0].name], ["o.", "<b>Mine"]);
});

test("a full storage drops only boards that were merely opened, says so, and catches up", () => {
  const tab = draw(tabWith(frog("..")), 0);
  const { lasting, saved } = tab;
  const made = [...lasting.map].filter(([key]) => !key.includes("opened:"));
  lasting.room = [...lasting.map].flat().join("").length;
  tab.open(frog("..."));
  draw(tab, 0);
  tab.open(frog("...."));
  draw(tab, 0);
  assert.deepEqual([saved.store.fault.value, drawings(tab)], ["full", ["o.", "o..", "o..."]]);
  assert.deepEqual([...lasting.map].slice(0, made.length), made);
  assert.equal(Object.keys(JSON.parse(toArchive(saved)).work).length, 3);
  lasting.room = Infinity;
  draw(tab, 1);
  assert.deepEqual([saved.store.fault.value, drawings(tab.revisit())], [null, ["o.", "o..", "oo.."]]);
});

test("an export holds everything, and importing it only adds, however often", async () => {
  const home = play(draw(tabWith(slide("S../...")), 2), "R");
  const [{ key }] = readShelves(home).drawings;
  home.saved.store.set(key, { ...home.saved.store.get(key), name: "שלום" });
  await paste(home, "..", "...");
  draw(home, 0);
  const away = play(tabWith(slide("S.*/...")), "D");
  for (const _ of [1, 2]) assert.equal(importArchive(away.saved, toArchive(home.saved)).key, "archive.done");
  const { drawings: kept, lists } = readShelves(away);
  assert.deepEqual(
    [drawings(away), kept.map(({ name }) => name).sort(), lists.length],
    [["*.", "S.*/..."], ["שלום", undefined], 1],
  );
  assert.deepEqual([moves(away), undo(away, 2) && moves(away)], ["D", "R"]);
  lists[0].open();
  assert.equal(shown(away), "*.");
});

test("a damaged, newer or partly damaged file says so", () => {
  const { saved } = openTab();
  const work = {
    "drawing:a": { code: codeOf(frog("o")) },
    "drawing:b": null,
    "game:gw1x": {},
    "list:c": { codes: 7 },
  };
  const texts = ['{"gridwalk":1,"wo', "[]", '{"gridwalk":2}', JSON.stringify({ gridwalk: 1, work })];
  const notices = texts.map((text) => importArchive(saved, text));
  assert.deepEqual(
    notices.map(({ key }) => key),
    ["archive.damaged", "archive.damaged", "archive.newer", "archive.partly"],
  );
  assert.deepEqual(notices[3].values, { count: 1, lost: 3 });
});

test("records that cannot be read are counted and kept", () => {
  const junk = { "gridwalk:drawing:a": "{", "gridwalk:list:b": "7", "gridwalk:place": '{"histories":[{}]}' };
  const tab = openTab({
    lasting: fakeStorage({ ...junk, [`gridwalk:game:${codeOf(slide("S."))}`]: '{"walk":{"moves":"Q"}}' }),
  });
  tab.open(slide("S."));
  assert.deepEqual(
    [readShelves(tab).unreadable, moves(tab), tab.lasting.getItem("gridwalk:drawing:a")],
    [2, "", "{"],
  );
});

test("all that the release stored opens, with its undo history, and its keys are left alone", () => {
  const { localStorage, sessionStorage, historyState } = RELEASE.stored;
  const [lasting, own] = [fakeStorage(localStorage), fakeStorage(sessionStorage)];
  const tab = openTab({ lasting, own, entryId: historyState.entryId });
  const boards = RELEASE.reachable.boards;
  assert.deepEqual(drawings(tab), boards.map(({ rows }) => rows.join("/")).sort());
  assert.equal(moves(tab), boards.find(({ game }) => game).game.moves);
  assert.equal(tab.desk.histories.value[0].states.length, 17);
  tab.remove(readShelves(tab).drawings[0].key);
  assert.equal(drawings(tab.revisit()).length, boards.length - 1);
  for (const [storage, items] of [
    [lasting, localStorage],
    [own, sessionStorage],
  ])
    for (const [key, value] of Object.entries(items)) assert.equal(storage.getItem(key), value);
});

test("what a copy of the release stores later is taken too, and of a damaged list what can be read", () => {
  const entry = (id, board) => JSON.stringify({ id, code: codeOf(board), time: 5 });
  const first = openTab({ lasting: fakeStorage({ "gridwalk:recent": `[${entry("a", frog("oo"))}]` }) });
  assert.deepEqual([shown(first), first.isDamaged], ["oo", false]);
  first.lasting.setItem("gridwalk:recent", `[${entry("a", frog("ooo"))},{"id":"b","co`);
  const second = first.revisit();
  assert.deepEqual(
    [drawings(second), second.isDamaged, second.revisit().isDamaged],
    [["oo", "ooo"], true, false],
  );
});
