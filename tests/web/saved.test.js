// Nothing that a person made is lost, and Undo acts on what is in front.

import assert from "node:assert/strict";
import { test } from "node:test";
import { judgedBoard } from "../../web/features/judge/judging.js";
import { deletingOf } from "../../web/features/library/Dialog.jsx";
import { gameToContinue, readShelves } from "../../web/features/library/shelves.js";
import { solve } from "../../web/features/solve/solving.js";
import { blankBoard } from "../../web/model/board.js";
import { codeOf, encodeLink } from "../../web/model/link.js";
import { openLearn } from "../../web/screens/learn/Learn.jsx";
import {
  draw,
  drawingsIn,
  fakeStorage,
  movesIn,
  openTab,
  paste,
  play,
  shown,
  tabWith,
  undo,
  wait,
} from "./fake-tab.js";
import { frog, picture, slide, walk } from "./support.js";

const screenOf = (tab) => tab.place.value.screen;

test("a first visit opens Draw with a mouse and Play by touch, and a later one where it left off", () => {
  assert.deepEqual([openTab(), openTab({ isTouched: true })].map(screenOf), ["draw", "home"]);
  const back = play(tabWith(frog("Roo")), "R").revisit();
  assert.deepEqual([screenOf(back), shown(back), movesIn(back)], ["playing", "Roo", "R"]);
});

test("many visits change one drawing and drop none", () => {
  let tab = openTab();
  for (let cols = 2; cols <= 30; cols++) {
    tab.draw(frog(".".repeat(cols)));
    draw(tab, 0);
  }
  for (let visit = 1; visit <= 22; visit++) {
    tab = tab.revisit(visit % 2 ? "" : codeOf(tab.board.value));
    if (visit % 2 === 0) tab.go(tab.sameBoardOn("draw"));
    draw(tab, visit);
  }
  assert.equal(drawingsIn(tab).length, 29);
  assert.ok(drawingsIn(tab).includes("o".repeat(23).padEnd(30, ".")));
});

test("Clear begins a new drawing, and only an Undo straight after it returns to the old", () => {
  const tab = draw(tabWith(frog("....")), 0, 1);
  const cleared = draw(tabWith(frog("....")), 3);
  cleared.clear();
  assert.equal(shown(undo(cleared.reload())), "...o");
  tab.clear();
  assert.equal(shown(undo(tab)), "oo..");
  undo(tab, 1);
  assert.deepEqual(drawingsIn(draw(tab, 1)), ["oo.."]);
  tab.clear();
  undo(draw(tab, 2, 3), 9);
  assert.deepEqual([shown(tab), drawingsIn(draw(tab, 3).revisit())], ["....", ["...o", "oo.."]]);
});

test("undoing and drawing on makes no copy", () => {
  const tab = undo(draw(tabWith(frog("....")), 0, 3));
  assert.deepEqual(drawingsIn(tab), ["o..."]);
  assert.deepEqual(drawingsIn(draw(tab, 1)), ["oo.."]);
});

test("Undo never changes which board is open, and each drawing keeps its own steps", () => {
  const tab = draw(tabWith(frog("....")), 0, 1);
  tab.openLink(codeOf(slide("S.")));
  assert.deepEqual([shown(undo(tab, 9)), drawingsIn(tab)], ["S.", ["oo.."]]);
  tab.draw(slide("..."));
  assert.equal(shown(undo(draw(tab, 0), 9)), "...");
  tab.travel(-2);
  assert.equal(shown(undo(tab)), "o...");
});

test("Undo in a dialog acts on the dialog or does nothing", () => {
  const tab = draw(tabWith(slide(".....")), 0, 1, 2, 3);
  tab.showDialog("screenshot");
  undo(tab, 2);
  let undone = 0;
  const giveUp = tab.claimUndo({ canUndo: () => true, undo: () => undone++ });
  undo(tab, 2);
  giveUp();
  assert.deepEqual([undone, shown(tab), drawingsIn(tab)], [2, "****.", ["****."]]);
  tab.showDialog(null);
  assert.equal(shown(undo(tab)), "***..");
});

for (const pause of [0, 100, 1000])
  for (const how of ["visit", "openLink"])
    test(`Back and Forward retrace links, ${pause} ms apart: ${how}`, () => {
      const tab = openTab();
      const after = (act) => [act(), wait(pause), shown(tab)][2];
      for (const rows of ["S.", "S..", "S..."]) after(() => tab[how](codeOf(slide(rows))));
      const seen = [-1, -1, 1, 1].map((steps) => after(() => tab.travel(steps)));
      assert.deepEqual(seen, ["S..", "S.", "S..", "S..."]);
    });

test("a damaged link says so, and leaves the board alone", () => {
  const tab = draw(tabWith(frog("..")), 0);
  tab.visit("gw1sBroken");
  for (const each of [tab, tab.another("gw1sBroken")])
    assert.deepEqual([shown(each), each.notices.shown.value.key], ["o.", "link.damaged"]);
});

test("Undo across a Restart can be redone, and a held key does not cross it", () => {
  const tab = play(tabWith(slide("S./..")), "DRU");
  tab.game.replace(null);
  assert.equal(movesIn(undo(play(tab, "RD"), 9, true)), "");
  undo(tab, 2);
  const history = [movesIn(tab), ...[1, 2, 3, 4].map(() => [tab.undoing().redo(), movesIn(tab)][1])];
  assert.deepEqual(history, ["DR", "DRU", "", "R", "RD"]);
});

test("work that did not fit outlasts a reload, is written once there is room, and overwrites no other tab's", () => {
  const first = draw(tabWith(frog("....")), 0);
  const { lasting } = first;
  const other = first.another();
  lasting.room = 0;
  const tab = draw(first, 1).reload();
  assert.deepEqual([tab.saved.fault.value, drawingsIn(tab)], ["full", ["oo.."]]);
  lasting.room = Infinity;
  draw(other, 3);
  tab.close();
  assert.deepEqual(drawingsIn(openTab({ lasting })), ["o..o", "oo.."]);
});

test("moves that did not fit overwrite no other tab's on the same board", () => {
  const first = tabWith(slide("S../..."), "playing");
  const other = first.another();
  first.lasting.room = 0;
  play(first, "R");
  first.lasting.room = Infinity;
  play(other, "DR");
  first.hear();
  assert.deepEqual([movesIn(first), movesIn(undo(first, 2))], ["R", "DR"]);
});

test("a deleted game comes back behind a new one, and a backup keeps what Undo and Redo hold", () => {
  const tab = play(tabWith(slide("S./..")), "DRU");
  const bringBack = tab.saved.remove(readShelves(tab).games[0].key);
  play(tab, "R");
  bringBack();
  undo(tab);
  const away = tabWith(slide("S./.."), "playing");
  away.saved.importBackup(tab.saved.exportBackup());
  away.game.redo();
  assert.deepEqual([movesIn(away), away.game.win.value.moves], ["R", 3]);
  assert.equal(movesIn(undo(away, 2)), "DRU");
});

test("neither Play nor a plain link gives the answer away", () => {
  const tab = tabWith(slide("S./.."));
  tab.showSolution(walk("RDL"), "saved");
  assert.equal(tab.another(codeOf(tab.board.value)).activity.value, null);
  assert.equal(play(tab, "").activity.value, null);
});

test("a typed board is kept, and the cases of a list are one item", async () => {
  const tab = openTab();
  await paste(tab, ".*.");
  await paste(tab, ...Array.from({ length: 30 }, (_, at) => ".".repeat(at + 1)));
  for (let at = 1; at < 30; at++) tab.turn(1);
  const { lists, recent } = readShelves(tab);
  assert.deepEqual(
    [drawingsIn(tab), lists.map(({ details }) => details), recent],
    [[".*."], ["30 boards"], []],
  );
});

test("a pasted list never changes: an edit is a drawing, and the same text opens as it was pasted", async () => {
  const tab = openTab();
  await paste(tab, "...", "....");
  draw(tab, 0);
  await paste(tab, "...", "....");
  assert.deepEqual([shown(tab), drawingsIn(tab), readShelves(tab).lists.length], ["...", ["*.."], 1]);
  await paste(tab, "..");
  draw(tab, 0);
  await paste(tab, "..");
  assert.deepEqual([shown(tab), drawingsIn(tab)], ["..", ["*.", "*..", ".."]]);
});

test("the place and the moves in a list outlast paging, a reload and a closed tab", async () => {
  for (const leave of ["reload", "revisit"]) {
    const first = openTab();
    await paste(first, "...", "S./..", "....");
    first.turn(1);
    play(first, "R").turn(1);
    const tab = first[leave]();
    assert.equal(shown(tab), "....");
    tab.turn(-1);
    assert.equal(movesIn(tab), "R");
  }
});

test("Restart and a game link can be undone, even after a reload, and a win stays", () => {
  let tab = play(tabWith(slide("S./..")), "RDL");
  tab.game.replace(null);
  tab = play(tab.reload(), "D");
  tab.openLink(encodeLink(tab.board.value, walk("R")));
  const history = [movesIn(tab), ...[1, 2, 3].map(() => movesIn(undo(tab)))];
  assert.deepEqual([history, tab.game.win.value.moves], [["R", "D", "", "RDL"], 3]);
});

test("Back, a reload and a new visit bring back a board with its answer, proved or not", () => {
  const tab = tabWith(slide("../.."));
  solve(tab);
  tab.asked[0].report({ settled: null, best: walk("RDL") });
  tab.go({ screen: "home" });
  tab.travel(-1);
  assert.deepEqual([tab.activity.value.answer.route.walk, tab.asked.length], [walk("RDL"), 1]);
  assert.equal(tab.reload().revisit().activity.value.answer.proof, "saved");
});

test("Redo outlasts another screen, and a reload while drawing or playing", () => {
  let tab = undo(draw(tabWith(frog("R...")), 1, 2, 3), 2);
  tab.go({ screen: "home" });
  tab.resumeDrawing();
  tab = tab.reload();
  tab.undoing().redo();
  assert.equal(shown(tab), "Roo.");
  tab = undo(play(tab, "RR"), 2).reload();
  tab.undoing().redo();
  assert.equal(movesIn(tab), "R");
});

test("a 300 × 300 in the tab's history takes no Undo from a small board", () => {
  const tab = draw(tabWith(blankBoard(slide(".").puzzle, 300, 300)), 0, 1);
  tab.draw(slide(".".repeat(15)));
  draw(tab, ...Array(15).keys());
  assert.equal(shown(undo(tab.reload(), 15)), ".".repeat(15));
});

test("two tabs edit one drawing, and neither loses the other's stroke", () => {
  const one = draw(tabWith(frog("....")), 0);
  const other = draw(one.another(), 1);
  undo(draw(one, 2, 3));
  other.hear();
  assert.deepEqual([shown(other), drawingsIn(other)], ["ooo.", ["ooo."]]);
});

test("a deletion is undone from its toast, with its name", () => {
  const tab = draw(tabWith(frog("..")), 0);
  const [{ key }] = readShelves(tab).drawings;
  tab.saved.rename(key, "<b>Mine");
  deletingOf(tab).remove(key);
  assert.deepEqual(drawingsIn(tab.another()), []);
  tab.notices.shown.value.action.run();
  assert.deepEqual([drawingsIn(tab), readShelves(tab).drawings[0].name], [["o."], "<b>Mine"]);
});

test("a full storage drops only boards that were merely opened, says so, and catches up", () => {
  const tab = tabWith(frog("Ro"), "playing");
  const { lasting, saved } = tab;
  for (const rows of ["..", "...", "....", "....."]) {
    tab.draw(frog(rows));
    draw(tab, 0);
    lasting.removeItem("gridwalk:last-places");
    lasting.room = Math.min(lasting.room, [...lasting.map].flat().join("").length);
  }
  assert.deepEqual([saved.fault.value, drawingsIn(tab)], ["full", ["o.", "o..", "o...", "o...."]]);
  assert.deepEqual([drawingsIn(openTab({ lasting }))[0], readShelves(tab).recent], ["o.", []]);
  assert.equal(Object.keys(JSON.parse(saved.exportBackup()).work).length, 4);
  lasting.room = Infinity;
  draw(tab, 1);
  assert.deepEqual([saved.fault.value, drawingsIn(tab.revisit())], [null, ["o.", "o..", "o...", "oo..."]]);
});

test("a backup holds everything, and importing it only adds, however often", async () => {
  const home = play(draw(tabWith(slide("S../...")), 2), "R");
  home.saved.rename(readShelves(home).drawings[0].key, "שלום");
  await paste(home, "..", "...");
  draw(home, 0).turn(1);
  const away = play(tabWith(slide("S.*/...")), "D");
  for (const _ of [1, 2]) assert.equal(away.saved.importBackup(home.saved.exportBackup()).key, "backup.done");
  const { drawings, lists } = readShelves(away);
  assert.deepEqual(
    [drawingsIn(away), drawings.map(({ name }) => name).sort(), lists.map(({ board }) => picture(board))],
    [["*.", "S.*/..."], ["שלום", undefined], [".."]],
  );
  assert.deepEqual([movesIn(away), movesIn(undo(away, 2))], ["D", "R"]);
  lists[0].open();
  assert.equal(shown(away), "...");
});

test("a backup's program fills an empty box, and follows another as a comment, once", () => {
  const [home, away] = [tabWith(slide("..")), tabWith(slide(".."))];
  for (const problem of ["frog", "slide"]) home.saved.programs.put(problem, "a = 1\nprint(a)");
  away.saved.programs.put("frog", "print(2)");
  for (const _ of [1, 2]) assert.equal(away.saved.importBackup(home.saved.exportBackup()).key, "backup.done");
  assert.deepEqual(["frog", "slide"].map(away.saved.programs.get), [
    "print(2)\n\n# a = 1\n# print(a)",
    "a = 1\nprint(a)",
  ]);
});

test("a damaged, newer or partly damaged backup says so, as does one that does not fit", () => {
  const { saved, lasting } = openTab();
  const work = {
    "drawing:a": { code: codeOf(frog("o")) },
    "drawing:b": null,
    "game:gw1x": {},
    "list:c": { codes: 7 },
    "pack:d": [],
    [`win:${codeOf(frog("o"))}`]: { moves: "many" },
    "novelty:e": {},
  };
  const texts = ['{"gridwalk":1,"wo', "[]", '{"gridwalk":3}', JSON.stringify({ gridwalk: 1, work })];
  const notices = texts.map(saved.importBackup);
  lasting.room = 0;
  notices.push(saved.importBackup(draw(openTab(), 0).saved.exportBackup()));
  assert.deepEqual(
    notices.map(({ key }) => key),
    ["backup.damaged", "backup.damaged", "backup.newer", "backup.partly", "backup.unsaved"],
  );
  assert.deepEqual(notices[3].values, { count: 1, lost: 6 });
});

test("an import calls no list taken that then cannot be opened", () => {
  const tab = openTab();
  const work = { "pasted:a": { codes: ["gw9x"] }, "list:b": { codes: [] }, "pack:c": { codes: [{}, null] } };
  const { key, values } = tab.saved.importBackup(JSON.stringify({ gridwalk: 2, work }));
  assert.deepEqual([key, values, readShelves(tab).unreadable], ["backup.partly", { count: 0, lost: 3 }, 0]);
});

test("records that cannot be read are counted and kept", () => {
  const lasting = fakeStorage({
    "gridwalk:drawing:a": "{",
    "gridwalk:pasted:b": "7",
    "gridwalk:list:c": "7",
    "gridwalk:place": '{"histories":[{}]}',
    "gridwalk:last-places": '{"last":{"screen":"playing","code":7,"list":7,"solution":7}}',
    [`gridwalk:game:${codeOf(slide("S."))}`]: '{"walk":{"moves":"Q"}}',
  });
  const tab = openTab({ lasting });
  tab.play(slide("S."));
  assert.deepEqual(
    [
      readShelves(tab).unreadable,
      movesIn(tab),
      lasting.getItem("gridwalk:drawing:a"),
      lasting.getItem("gridwalk:list:c"),
    ],
    [2, "", "{", "7"],
  );
});

test("a storage that was cut short says so, once", () => {
  const { lasting, close } = draw(openTab(), 0);
  close();
  for (const [key, text] of lasting.map) lasting.setItem(key, text.slice(0, 20));
  const tab = openTab({ lasting });
  assert.deepEqual([tab.saved.isDamaged, tab.revisit().saved.isDamaged], [true, false]);
});

test("with both storages full, a reload still holds the drawing, and saves it when there is room", () => {
  for (const before of [[], [3]]) {
    const first = draw(tabWith(frog("....")), ...before);
    const { lasting, own } = first;
    lasting.room = own.room = 0;
    const drawn = shown(draw(first, 0));
    wait(1000);
    const tab = first.reload().reload();
    assert.deepEqual([shown(tab), tab.saved.fault.value], [drawn, "full"]);
    lasting.room = Infinity;
    assert.equal(drawingsIn(tab.revisit()).at(-1), drawn);
  }
});

test("an import leaves the games in their order", () => {
  const tab = play(tabWith(slide("S../...")), "R");
  wait(5000);
  tab.play(slide("S./.."));
  const before = readShelves(play(tab, "R")).games.map(({ time }) => time);
  wait(5000);
  tab.saved.importBackup(tab.saved.exportBackup());
  assert.deepEqual(
    readShelves(tab).games.map(({ time }) => time),
    before,
  );
});

const storageWith = (records) =>
  fakeStorage(
    Object.fromEntries(
      Object.entries(records).map(([key, each]) => [`gridwalk:${key}`, JSON.stringify(each)]),
    ),
  );

test("a program that is written late, once there is room, keeps another tab's too", () => {
  const tab = tabWith(slide(".."));
  const other = tab.another();
  tab.lasting.room = 0;
  tab.saved.programs.put("slide", "print(1)");
  tab.lasting.room = Infinity;
  other.saved.programs.put("slide", "print(2)");
  draw(tab, 0);
  assert.equal(other.saved.programs.get("slide"), "print(1)\n\n# print(2)");
});

test("an old win outlasts a move that is made while storage is full", () => {
  const code = codeOf(slide("S./.."));
  const lasting = storageWith({
    [`game:${code}`]: {
      walk: walk("RDL"),
      furthest: walk("RDL"),
      earlier: [],
      later: [],
      time: Date.now(),
      won: 3,
    },
  });
  lasting.room = [...lasting.map].flat().join("").length;
  const tab = undo(openTab({ lasting, hash: `#${code}` })).revisit(code);
  assert.deepEqual([movesIn(tab), tab.game.win.value.moves], ["RD", 3]);
});

test("an old list with a name and no author stays as it was pasted, and is a pack only if one can hold it", () => {
  for (const [length, kinds] of [
    [2, [false, true]],
    [201, [false]],
  ]) {
    const codes = Array.from({ length }, () => codeOf(slide("..")));
    const tab = openTab({ lasting: storageWith({ "list:a": { codes, time: 1, name: "input" } }) });
    assert.deepEqual(
      readShelves(tab)
        .lists.map(({ isPack }) => Boolean(isPack))
        .sort(),
      kinds,
    );
  }
});

test("a stored solution that is no walk is passed over", () => {
  const last = { screen: "draw", code: codeOf(slide("S./..")), solution: { start: null, moves: "R" } };
  assert.equal(shown(openTab({ lasting: storageWith({ "last-places": { last } }) })), "S./..");
});

test("a dialog neither uses nor takes away the Undo of the screen behind it", () => {
  const tab = tabWith(slide("S./.."));
  tab.go({ ...tab.sameBoardOn("follow"), solution: walk("RDL") });
  const [screens, dialogs] = [{}, {}];
  tab.claimUndo(screens);
  tab.showDialog("screenshot");
  assert.equal(tab.undoing(), null);
  tab.claimUndo(dialogs)();
  tab.showDialog(null);
  assert.equal(tab.undoing(), screens);
});

test("only the judge's output is for the board as it was pasted", async () => {
  const tab = openTab();
  await paste(tab, ".../...");
  openLearn(draw(tab, 0), "judge");
  assert.equal(picture(judgedBoard(tab)), ".../...");
  openLearn(tab, "check");
  assert.equal(shown(tab), "*../...");
});

test("a game on a pack's board goes on in its pack", () => {
  const tab = openTab();
  const key = tab.saved.lists.keepPack({ codes: ["S./..", "S../..."].map((rows) => codeOf(slide(rows))) });
  tab.openListed(key, "playing", 1);
  play(tab, "R").go({ screen: "home" });
  gameToContinue(tab).open();
  assert.deepEqual([tab.list.value.key, tab.list.value.at, movesIn(tab)], [key, 1, "R"]);
});

test("an imported game shows in place of one that was undone to its start", () => {
  const away = undo(play(tabWith(slide("S../...")), "R"));
  away.saved.importBackup(play(tabWith(slide("S../...")), "D").saved.exportBackup());
  assert.deepEqual([movesIn(away), movesIn(undo(away, 2))], ["D", "R"]);
});
