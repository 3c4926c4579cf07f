/**
 * Undo history, as a value: the states in order, and which of them is the present.
 * @template T
 * @typedef {{states: T[], at: number}} History
 */

const MAX_STATES = 500;

/** @template T @param {History<T>} history @param {T} state @returns {History<T>} */
export function record({ states, at }, state) {
  const kept = [...states.slice(0, at + 1), state].slice(-MAX_STATES);
  return { states: kept, at: kept.length - 1 };
}

/** @template T @param {History<T>} history @param {number} steps negative to undo @returns {History<T>} */
export function travel(history, steps) {
  const at = history.at + steps;
  return at >= 0 && at < history.states.length ? { ...history, at } : history;
}

/** @template T @param {History<T>} history */
export const presentOf = ({ states, at }) => states[at];

/** Keeps the present and at most `reach` states on each side.
 * @template T @param {History<T>} history @param {number} reach */
export function trim({ states, at }, reach) {
  const first = Math.max(0, at - reach);
  return { states: states.slice(first, at + reach + 1), at: at - first };
}
