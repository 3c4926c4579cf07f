// Our own puzzles: a course for each game, and one puzzle for each day.

import { computed } from "@preact/signals";
import { codeOf } from "../model/link.js";
import { readLink } from "../puzzles/index.js";
import { puzzleOn, today } from "./calendar.js";
import courses from "./courses.json" with { type: "json" };
import retired from "./retired.json" with { type: "json" };

/**
 * @typedef {object} Level
 * @property {Board} board
 * @property {Difficulty} difficulty
 * @property {number} [course]  Without one, it is a day's puzzle.
 * @property {number} at  Its place in the course from 0, or its day.
 * @property {string} [lesson]  What it teaches.
 * @property {string} [picture]  What its cells look like, such as "heart".
 */

/** @typedef {[code: string, difficulty: Difficulty, lesson?: string, picture?: string]} Entry */

/** @type {Level[][]} */
export const COURSES = /** @type {Entry[][]} */ (courses).map((levels, course) =>
  levels.map(([code, difficulty, lesson, picture], at) => ({
    board: readLink(code).board,
    difficulty,
    course,
    at,
    lesson,
    picture,
  })),
);

/** The boards that each course once had. A win on one is still shown.
 * @type {Board[][]} */
export const RETIRED = retired.map((codes) => codes.map((code) => readLink(code).board));

/** @param {number} day @returns {Level} */
export const dailyOn = (day) => ({ ...puzzleOn(day), at: day });

/** Tomorrow counts, since it is today somewhere. */
const byCode = computed(() => {
  const days = Array.from({ length: today.value + 2 }, (_, day) => dailyOn(day));
  return new Map(
    [...days, dailyOn(today.value), ...COURSES.flat()].map((level) => [codeOf(level.board), level]),
  );
});

/** The level or day that a board is, however it was opened.
 * @param {Board} board */
export const levelOf = (board) => byCode.value.get(codeOf(board));

/**
 * The one so many steps on in its course or in the calendar, if there is one yet.
 * @param {Level} level @param {number} steps
 */
export function levelBeside({ course, at }, steps) {
  if (course !== undefined) return COURSES[course][at + steps];
  return at + steps >= 0 && at + steps <= today.value ? dailyOn(at + steps) : undefined;
}
