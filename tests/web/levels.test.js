// The courses and the daily puzzle, and what a win remembers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { hintsOf } from "../../web/features/hint/hints.js";
import { announceNewDays, levelAfter, resultLine, streakOf } from "../../web/features/levels/progress.js";
import { readShelves } from "../../web/features/library/shelves.js";
import { solve } from "../../web/features/solve/solving.js";
import { dayOf, puzzleOn, today } from "../../web/levels/calendar.js";
import { COURSES, dailyOn, levelBeside } from "../../web/levels/index.js";
import { codeOf, encodeLink } from "../../web/model/link.js";
import { prospects, replay } from "../../web/model/rules.js";
import { firstMoves } from "../../web/model/walks.js";
import { movesIn, openTab, setClock, tabWith, undo, wait } from "./fake-tab.js";
import { slide, walk } from "./support.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** A tab on a Monday, whose puzzle is easy, a minute before midnight. */
function lateOnMonday() {
  setClock(new Date(2026, 11, 28, 23, 59));
  return openTab();
}

function openDay(tab, daysAhead = 0) {
  tab.fire("interval");
  tab.openLink(codeOf(dailyOn(today.value + daysAhead).board));
  return tab;
}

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
  return tab;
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

test("a streak counts the days won in a row, and the line gives nothing away", () => {
  const tab = win(openDay(lateOnMonday()));
  wait(DAY);
  assert.equal(streakOf(openDay(tab)), 1);
  tab.noteHelp("hint");
  const again = win(tab).reload();
  assert.match(
    resultLine(again),
    new RegExp(
      `^gridwalk ✓ Dec 29, 2026 · [\\w ]+ · easy · 1 hint · 2 days in a row ${SITE_URL}#${codeOf(again.board.value)}$`,
    ),
  );
  assert.equal(levelAfter(again, again.level.value), undefined);
  const friend = openTab({ hash: `#${codeOf(again.board.value)}-won` });
  assert.equal(friend.level.value.at, today.value);
  wait(2 * DAY);
  assert.equal(streakOf(openDay(again)), 0);
});

test("tomorrow's puzzle, won from a friend's link, counts tomorrow", () => {
  const tab = win(openDay(win(openDay(lateOnMonday())), 1));
  wait(DAY);
  assert.equal(streakOf(openDay(tab)), 2);
});

test("a day counts if it is finished at 00:01, but not if it is begun then", () => {
  const tab = openDay(lateOnMonday());
  wait(2 * MINUTE);
  const late = win(openDay(openTab(), -1));
  assert.deepEqual([streakOf(win(tab)), streakOf(late)], [1, 0]);
});

test("deleting a won day's game leaves the streak", () => {
  const tab = win(openDay(lateOnMonday()));
  tab.saved.remove(readShelves(tab).games[0].key);
  assert.deepEqual([readShelves(tab).games, streakOf(tab.revisit())], [[], 1]);
});

test("a tab that is left open past midnight offers the new day", () => {
  const tab = openDay(lateOnMonday());
  const monday = today.value;
  announceNewDays(tab);
  wait(2 * MINUTE);
  tab.fire("interval");
  tab.notices.shown.value.action.run();
  assert.equal(tab.level.value.at, monday + 1);
});

test("a win keeps the help of the first time, also in a backup", () => {
  const tab = tabWith(COURSES[3][0].board, "playing");
  for (const help of ["hint", "hint"]) tab.noteHelp(help);
  win(tab).game.replace(null);
  tab.noteHelp("solution");
  const other = tabWith(tab.board.value);
  other.saved.importBackup(win(tab).saved.exportBackup());
  assert.deepEqual([other.game.win.value.hints, other.game.win.value.sawSolution], [2, false]);
});

test("a solution that was seen in a link counts, also on another device", () => {
  const room = slide("S../*..");
  const tab = openTab({ hash: `#${encodeLink(room, walk("RDL"))}` });
  const other = tabWith(room, "playing");
  other.saved.importBackup(tab.saved.exportBackup());
  assert.equal(win(other).game.win.value.sawSolution, true);
});

test("after Later and Earlier, Undo takes back a move on the same level", () => {
  const level = COURSES.find(([{ board }]) => board.start)[2];
  const tab = win(tabWith(level.board, "playing"));
  const four = firstMoves(tab.game.walk.value, 4);
  tab.game.set(four);
  for (const step of [1, -1]) tab.play(levelBeside(tab.level.value, step).board, {}, { replace: true });
  assert.deepEqual([undo(tab).level.value, movesIn(tab)], [level, four.moves.slice(0, 3)]);
});

test("a level has its number and its Next, from a bookmark and from the saved games", () => {
  const [, level, next] = COURSES[3];
  const tab = win(openTab({ hash: `#${codeOf(level.board)}` }));
  assert.equal(tab.level.value, level);
  tab.draw(slide(".."));
  readShelves(tab).games[0].open();
  assert.deepEqual([tab.level.value, levelAfter(tab, tab.level.value)], [level, next]);
});

test("a win keeps the day on which it was made, wherever it is looked at", () => {
  const time = Date.UTC(2026, 10, 3, 1);
  assert.deepEqual([dayOf(time, 300), dayOf(time, 0)], [0, 1]);
});

test("an earlier win from a backup takes no day from the streak", () => {
  const tab = openDay(lateOnMonday());
  wait(60 * MINUTE);
  const code = codeOf(win(tab).board.value);
  const sooner = { time: Date.now() - MINUTE, zone: new Date().getTimezoneOffset() };
  const work = { [`win:${code}`]: { moves: 99, ...sooner, begun: sooner } };
  tab.saved.importBackup(JSON.stringify({ gridwalk: 2, work }));
  tab.fire("interval");
  assert.deepEqual([tab.game.win.value.time, streakOf(tab)], [sooner.time, 1]);
});

test("a hint that fails and a Solve that is stopped give no help", async () => {
  const tab = tabWith(slide("S./.."), "playing");
  hintsOf(tab).ask();
  await tab.asked.at(-1).crash();
  solve(tab);
  tab.activity.value.stop();
  const { hints, sawSolution } = win(tab).game.win.value;
  assert.deepEqual([hints, sawSolution], [0, false]);
});
