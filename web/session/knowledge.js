// What the solver has found out about boards, by link code, so that nothing is asked twice.

/** @import {Answer} from "./activity.js" */
import { signal } from "@preact/signals";
import { codeOf } from "../model/link.js";

/**
 * @typedef {"none" | "one" | "several" | "some" | "unknown"} Count  "some" is one at least.
 * @typedef {{difficulty: Difficulty, hardest: number, exact: boolean, walk: Walk | null}} Grade
 *   `hardest` is the number of lines against the hardest wrong choice, which is where `walk` ends.
 * @typedef {object} Facts
 * @property {Answer} [answer]  Only a final one.
 * @property {Count} [count]  Unset until a search has told, or has tried to.
 * @property {number} [countedSeconds]  The longest time that a count has been given.
 * @property {boolean} [countFailed]  The solver broke down in it.
 * @property {Grade | null} [grade]  Null if grading failed.
 * @property {{count: number, exact: boolean} | null} [total]  Of several solutions. Null if counting them failed.
 * @property {{cells: Cell[], moves: [from: Cell, to: Cell][], complete: boolean}} [slips]
 *   The cells that, changed alone, would give it a solution, and the drawn cells that would by moving.
 * @property {Cell[][]} [fixes]  Ways to give it a solution, the one on show first. Empty if none was found.
 * @property {boolean} [hasNoOtherFix]  Whether the last look for another found none.
 * @property {Difficulty} [difficulty]  Alone, where the whole grade was not asked for.
 * @property {boolean} [isExamined]  Whether it was looked at as one of many, for its count and difficulty.
 * @property {Walk} [guide]  The solution that hints last followed.
 * @property {{moves: number, proved: boolean}} [par]  The fewest moves found; Infinity if none was.
 */

const MOST_BOARDS = 300;

/** @param {Count | undefined} count */
export function isSettled(count) {
  return count === "none" || count === "one" || count === "several";
}

/** An answer tells something of the count, and what is settled stays so.
 * @param {Facts} before @param {Facts} news */
function mergedCount(before, news) {
  const implied = news.answer && (news.answer.status === "solved" ? "some" : "none");
  const counts = /** @type {(Count | undefined)[]} */ ([before.count, news.count, implied]);
  return counts.find(isSettled) ?? counts.find((count) => count === "some") ?? counts.find(Boolean);
}

export function createKnowledge() {
  /** The latest last. */
  const boards = signal(/** @type {Map<string, Facts>} */ (new Map()));

  return {
    /** @param {Board} board @returns {Facts | undefined} */
    of: (board) => boards.value.get(codeOf(board)),

    /** @param {Board} board @param {Facts} news */
    learn(board, news) {
      const code = codeOf(board);
      const before = boards.peek().get(code) ?? {};
      const others = [...boards.peek()].filter(([each]) => each !== code).slice(-MOST_BOARDS);
      boards.value = new Map([...others, [code, { ...before, ...news, count: mergedCount(before, news) }]]);
    },
  };
}
