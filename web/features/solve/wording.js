/** @import {Attempt, Solution} from "../../session/activity.js" */
/** @import {Facts} from "../../session/knowledge.js" */
import { t, tFor } from "../../locales/index.js";
import { countOpen, rowAndCol } from "../../model/board.js";

/** @param {Solution} solution @param {Board} board @param {Facts} known */
export function wordSolution({ route, proof }, board, { count, grade }) {
  const isProved = proof === "shortest";
  const isOnly = isProved && count === "one";
  // The fewest moves matter only where solutions can differ in length.
  const sentences = [
    isOnly &&
      (grade ? t("solved.unique.graded", { grade: t(`grade.${grade.difficulty}`) }) : t("solved.unique")),
    (!isProved || (board.puzzle.movesVary && !isOnly)) && t(`proof.${proof}`),
    isProved && count === "several" && t("solved.others"),
    !board.start && t("solved.start", rowAndCol(route.walk.start)),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Only a proof makes a route the best.
 * @param {Attempt} attempt @param {Board} board */
export function wordAttempt({ left, isBest }, board) {
  const total = countOpen(board);
  return tFor(board, isBest ? "attempt.best" : "attempt.some", { visited: total - left.length, total });
}
