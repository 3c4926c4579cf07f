// Our own puzzles: a course for each game, and one for each day.

/** @import {Board} from "../../model/board.js" */
/** @import {Difficulty} from "../../model/puzzle.js" */
/** @import {Series} from "../../session/desk.js" */
/** @import {Session} from "../../session/session.js" */
import { sameBoard } from "../../model/board.js";
import { codeOf } from "../../model/link.js";
import { readLink } from "../../puzzles/index.js";
import { GAME, parseGame } from "../../session/saved/games.js";
import { dayOf, puzzleOn } from "./calendar.js";
import courses from "./courses.json" with { type: "json" };

/** @typedef {{board: Board, difficulty: Difficulty, lesson?: string}} Level */

/** @type {Level[][]} */
export const COURSES = /** @type {[string, Difficulty, string?][][]} */ (courses).map((course) =>
  course.map(([code, difficulty, lesson]) => ({ board: readLink(code).board, difficulty, lesson })),
);

export const today = () => dayOf(Date.now());

/** With no `course`, `at` is a day. @param {Series} series @returns {Level | undefined} */
export function levelOf({ course, at }) {
  if (!Number.isInteger(at)) return undefined;
  return course === undefined ? puzzleOn(at) : COURSES[course]?.[at];
}

/** @param {Session} session @param {Level} level */
export function gameOf({ saved }, { board }) {
  return parseGame(saved.store.text(GAME + codeOf(board)));
}

/** @param {Session} session @param {Level} level */
export const isWon = (session, level) => gameOf(session, level).won !== undefined;

/** The days in a row, up to today or yesterday, whose puzzle was won on its own day. @param {Session} session */
export function streakOf(session) {
  /** @param {number} day */
  function counts(day) {
    const win = gameOf(session, puzzleOn(day)).firstWin;
    return win !== undefined && dayOf(win.time, win.zone) === day;
  }
  const last = counts(today()) ? today() : today() - 1;
  let streak = 0;
  while (counts(last - streak)) streak++;
  return streak;
}

/** @param {Session} session @param {Series} series */
export function openLevel(session, { course, at }) {
  const level = levelOf({ course, at });
  if (!level) return;
  session.open(level.board, { mode: "play", series: { course, at, teaches: Boolean(level.lesson) } });
  session.showDialog(null);
}

/** @param {Session} session */
export const openToday = (session) => openLevel(session, { at: today() });

/** The next level, or today's puzzle if that is still to be won, or else the list. @param {Session} session @param {Series} series */
export function openNext(session, { course, at }) {
  if (course !== undefined && COURSES[course]?.[at + 1]) openLevel(session, { course, at: at + 1 });
  else if (course === undefined && !isWon(session, puzzleOn(today()))) openToday(session);
  else session.showDialog("new");
}

/** If the board on show is one of ours, shows it as that. Tomorrow counts, since it is today somewhere. @param {Session} session */
export function recognise(session) {
  const days = Array.from({ length: today() + 2 }, (_, back) => ({ at: today() + 1 - back }));
  const levels = COURSES.flatMap((course, number) => course.map((_, at) => ({ course: number, at })));
  const found = [...levels, ...days].find((series) =>
    sameBoard(/** @type {Level} */ (levelOf(series)).board, session.board.value),
  );
  if (found) openLevel(session, found);
}
