/** @import {Reason, Solution} from "../../app/solving.js" */
/** @import {Board} from "../../model/board.js" */
import { hasMessage, t } from "../../locales/index.js";
import { countOpen, place } from "../../model/board.js";

/** The most specific wording in the locale, or else the solver's own. @param {Reason} reason @param {Board} board */
export function wordReason({ kind, cells, message }, board) {
  const general = `reason.${kind}`;
  const forFixedStart = board.start ? [`${general}.fixed.${board.puzzle}`] : [];
  const key = [...forFixedStart, `${general}.${board.puzzle}`, general].find(hasMessage);
  return key ? t(key, { count: cells.length, rest: countOpen(board) - cells.length }) : message;
}

/** @param {Solution} solution @param {Board} board */
export function wordSolution({ route, proof, unique }, board) {
  // Every solution of a pond has the same length.
  const saysProof = proof !== "listed" && (board.puzzle === "slide" || proof !== "shortest");
  const sentences = [
    saysProof && t(`proof.${proof}`),
    !board.start && t("solved.start", place(route.walk.start)),
    unique !== null && t(unique ? "solved.unique" : "solved.others"),
  ];
  return sentences.filter(Boolean).join(" ");
}
