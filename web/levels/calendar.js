// Which puzzle a date has. A day is counted from the first Monday, by the calendar on the wall.

import { computed, signal } from "@preact/signals";
import { rotate } from "../model/edits.js";
import { readLink } from "../puzzles/index.js";
import weeks from "./days.json" with { type: "json" };

const FIRST_MONDAY = Date.UTC(2026, 10, 2);
const DAY_MS = 86_400_000;
const DAYS = /** @type {[code: string, difficulty: Difficulty][]} */ (weeks.flat());

/** @param {number} time @param {number} zone  In minutes behind UTC. */
export function dayOf(time, zone = new Date(time).getTimezoneOffset()) {
  return Math.floor((time - zone * 60_000 - FIRST_MONDAY) / DAY_MS);
}

const current = signal(dayOf(Date.now()));
export const today = computed(() => current.value);

/** Moves `today` on, if midnight has passed. */
export function checkDate() {
  current.value = dayOf(Date.now());
}

/** The day's midnight in UTC.
 * @param {number} day */
export const dateOf = (day) => new Date(FIRST_MONDAY + day * DAY_MS);

/** @param {number} number @param {number} divisor */
export const modulo = (number, divisor) => ((number % divisor) + divisor) % divisor;

/** The puzzle of a day. When all have been used they come round again, turned by a quarter.
 * @param {number} day @returns {{board: Board, difficulty: Difficulty}} */
export function puzzleOn(day) {
  const [code, difficulty] = DAYS[modulo(day, DAYS.length)];
  let { board } = readLink(code);
  for (let turns = modulo(Math.floor(day / DAYS.length), 4); turns > 0; turns--) board = rotate(board);
  return { board, difficulty };
}
