/** @import {Board} from "../../model/board.js" */
/** @import {Solution} from "../../session/activity.js" */
/** @import {Facts} from "../../session/knowledge.js" */
import { t } from "../../locales/index.js";
import { place } from "../../model/board.js";

/** @param {Solution} solution @param {Board} board @param {Facts} known */
export function wordSolution({ route, proof }, board, { count, grade }) {
  const isProved = proof === "shortest";
  const sentences = [
    (board.puzzle.movesVary || !isProved) && t(`proof.${proof}`),
    !board.start && t("solved.start", place(route.walk.start)),
    isProved && count === "one" && t("solved.unique"),
    isProved && count === "several" && t("solved.others"),
    isProved && grade && t(`difficulty.${grade.difficulty}`),
  ];
  return sentences.filter(Boolean).join(" ");
}
