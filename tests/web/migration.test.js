// What earlier releases stored and exported, as recorded in tests/release, opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createFollowing } from "../../web/features/follow/steps.js";
import { warningOf } from "../../web/features/hint/hints.js";
import { streakOf } from "../../web/features/levels/progress.js";
import { readShelves } from "../../web/features/library/shelves.js";
import retired from "../../web/levels/retired.json" with { type: "json" };
import { codeOf } from "../../web/model/link.js";
import { boardOf, fromWire } from "../../web/puzzles/index.js";
import { solutionIn } from "../../web/session/activity.js";
import { drawingsIn, fakeStorage, openTab, play, setClock, shown, undo } from "./fake-tab.js";
import { frog, picture } from "./support.js";

const recorded = (name) =>
  JSON.parse(readFileSync(new URL(`../release/${name}.json`, import.meta.url), "utf8"));
const [FIRST, SECOND, BACKUP] = ["storage", "storage-09e18c3", "backup-09e18c3"].map(recorded);
const drawn = ({ rows }) => rows.join("/");
/** A level may have moved within its course, or be shown after it as a former one. */
const isInCourse = ({ level, board }) =>
  level.value?.course >= 0 || retired.flat().includes(codeOf(board.value));
const solutionOf = (tab) => solutionIn(tab.activity.value)?.walk;

process.env.TZ = SECOND.reachable.today.time_zone;
setClock(new Date(`${SECOND.reachable.today.date}T12:00`));

/** The release's tab, reloaded with today's page. `earlier` lists its other entries, the latest first. */
function reopen(stored, earlier = [], room = Infinity) {
  const entries = [stored, ...earlier]
    .reverse()
    .map(({ historyState, hash }) => ({ state: historyState, hash }));
  return openTab({
    lasting: Object.assign(fakeStorage(stored.localStorage), { room }),
    own: fakeStorage(stored.sessionStorage),
    past: { entries, at: entries.length - 1 },
    type: "reload",
  });
}

test("all that the first release stored opens, and its keys are left alone", () => {
  const tab = reopen(FIRST.stored, [FIRST.earlier_entry]);
  const { boards, language } = FIRST.reachable;
  assert.deepEqual([drawingsIn(tab), tab.saved.setting("language")], [boards.map(drawn).sort(), language]);
  assert.deepEqual(tab.game.walk.value, boards.find(({ game }) => game).game);
  tab.travel(-1);
  const solved = boards.find(({ solution }) => solution);
  assert.deepEqual(
    [shown(tab), solutionOf(tab), tab.editor.depth.value],
    [drawn(solved), solved.solution, 2],
  );
  tab.saved.remove(readShelves(tab).drawings[0].key);
  assert.equal(drawingsIn(tab.revisit()).length, boards.length - 1);
  for (const [storage, items] of [
    [tab.lasting, FIRST.stored.localStorage],
    [tab.own, FIRST.stored.sessionStorage],
  ])
    for (const [key, value] of Object.entries(items)) assert.equal(storage.getItem(key), value);
});

test("what a copy of the first release stores later is taken too, and of a damaged list what can be read", () => {
  const entry = (id, board) => JSON.stringify({ id, code: codeOf(board), time: 5 });
  const first = openTab({ lasting: fakeStorage({ "gridwalk:recent": `[${entry("a", frog("oo"))}]` }) });
  assert.deepEqual([shown(first), first.saved.isDamaged], ["oo", false]);
  first.lasting.setItem("gridwalk:recent", `[${entry("a", frog("ooo"))},{"id":"b","co`);
  const second = first.revisit();
  assert.deepEqual(
    [drawingsIn(second), second.saved.isDamaged, second.revisit().saved.isDamaged],
    [["oo", "ooo"], true, false],
  );
});

function imported(tab) {
  assert.equal(tab.saved.importBackup(BACKUP.text).key, "backup.done");
  return tab;
}

const WAYS = {
  storage: () => reopen(SECOND.stored),
  "storage, visited again": () => reopen(SECOND.stored).revisit().revisit(),
  "storage that was full at first": () => {
    const tab = reopen(SECOND.stored, [], 0).reload();
    tab.lasting.room = Infinity;
    return tab.revisit();
  },
  "a backup": () => imported(openTab()),
  "a backup, imported twice": () => imported(imported(openTab())),
  "a backup, imported where it was made": () => imported(reopen(SECOND.stored)),
  "a backup, exported again": () => {
    const tab = openTab();
    assert.equal(tab.saved.importBackup(imported(openTab()).saved.exportBackup()).key, "backup.done");
    return tab;
  },
};

for (const [way, open] of Object.entries(WAYS)) {
  const { drawings, lists, games, wins, levels, days, today } = (way.includes("backup") ? BACKUP : SECOND)
    .reachable;

  test(`${way}: every drawing is there with its name, and no deleted one`, () => {
    const shelves = readShelves(open());
    assert.deepEqual(
      shelves.drawings.map(({ board, name }) => [picture(board), name ?? null]).sort(),
      drawings.map((each) => [drawn(each), each.name]).sort(),
    );
    assert.equal(shelves.unreadable, 0);
  });

  test(`${way}: every pack and list is there, with its edits and its place`, () => {
    const tab = open();
    const kept = readShelves(tab).lists.map(({ key }) => tab.saved.lists.get(key));
    const matching = ({ title, author }, boards) =>
      kept.filter(
        ({ name = "", author: by = "", codes }) =>
          name === title &&
          by === author &&
          codes.map(boardOf).map(picture).join() === boards.map(drawn).join(),
      );
    const expected = new Set();
    for (const list of lists) {
      const found = matching(list, list.boards);
      assert.ok(
        found.some((each) => tab.saved.lists.lastAt(each) === list.at - 1),
        list.how,
      );
      if (list.author || list.as_opened)
        assert.ok(
          found.some(({ isPack }) => isPack),
          list.how,
        );
      const original = list.as_opened ? matching(list, list.as_opened) : found;
      assert.ok(original.length > 0, list.how);
      for (const each of [...found, ...original]) expected.add(each);
    }
    assert.deepEqual([kept.length, expected.size], [9, 9]);
  });

  test(`${way}: every game goes on, with its Undo and Redo`, () => {
    const tab = open();
    for (const game of games) {
      tab.play(fromWire(game));
      assert.deepEqual(tab.game.walk.value, game.walk, game.how);
      for (const verb of ["undo", "redo"])
        for (const walk of game[verb] ?? []) {
          tab.undoing()[verb]();
          assert.deepEqual(tab.game.walk.value, walk, game.how);
        }
    }
  });

  test(`${way}: the streak, the wins and the help taken are kept`, () => {
    const tab = open();
    assert.equal(streakOf(tab), today.streak);
    for (const each of [...wins, ...levels, ...days, ...games.filter(({ help }) => help)]) {
      tab.play(fromWire(each));
      const { hints = 0, sawSolution = false } = play(tab, each.finish ?? "").game.win.value;
      if (each.help) assert.deepEqual({ hints, saw_solution: sawSolution }, each.help);
      if (each.level) assert.ok(isInCourse(tab), each.how);
    }
  });
}

test("the second release's settings and opened boards are kept, and a new tab is where it left off", () => {
  const { language, warns, opened, tab: last } = SECOND.reachable;
  const tab = openTab({ lasting: fakeStorage(SECOND.stored.localStorage) });
  assert.deepEqual(
    [tab.saved.setting("language"), warningOf(tab).isOn, shown(tab)],
    [language, warns, drawn(last.shown)],
  );
  const recent = readShelves(tab).recent.map(({ board }) => picture(board));
  for (const each of opened) assert.ok(recent.includes(drawn(each)), each.how);
  tab.play(fromWire(opened[0]));
  assert.equal(play(tab, opened[0].finish).game.win.value.sawSolution, true);
});

test("the second release's tab keeps its Undo and Redo, and each entry of its history", () => {
  const { shown: last, earlier_entries: entries } = SECOND.reachable.tab;
  const tab = reopen(SECOND.stored, SECOND.earlier_entries.toReversed());
  assert.deepEqual([shown(tab), shown(undo(tab))], [last, last.undo].map(drawn));
  for (const _ of [1, 2]) tab.undoing().redo();
  assert.equal(shown(tab), drawn(last.redo));
  for (const entry of entries.toReversed()) {
    tab.travel(-1);
    const { list, place, activity } = tab;
    assert.equal(shown(tab), drawn(entry.boards?.[entry.at - 1] ?? entry), entry.how);
    assert.deepEqual([solutionOf(tab), place.value.made?.seed], [entry.solution, entry.seed], entry.how);
    if (entry.at)
      assert.deepEqual([list.value.name, list.value.at + 1], [entry.title ?? entry.name, entry.at]);
    if (entry.level) assert.ok(isInCourse(tab), entry.how);
    if (entry.next_move)
      assert.equal(createFollowing(tab, solutionIn(activity.value)).step.value + 1, entry.next_move);
  }
});

test("what the second release could not fit in storage is written now", () => {
  const { stored, reachable } = SECOND.when_full;
  const tab = reopen(stored).revisit();
  const [[drawing], [game]] = [reachable.drawings, reachable.games];
  assert.deepEqual(
    [shown(tab), readShelves(tab).drawings.map(({ name }) => name), tab.game.walk.value],
    [drawn(drawing), [drawing.name], game.walk],
  );
});

test("a frame of the second release goes on with its game", () => {
  const { stored, reachable } = SECOND.embedded;
  const tab = openTab({ lasting: fakeStorage(stored.sessionStorage), hash: stored.hash });
  assert.deepEqual([shown(tab), tab.game.walk.value], [drawn(reachable), reachable.walk]);
  assert.equal(readShelves(tab).lists.length, 1);
});
