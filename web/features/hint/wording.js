/** @import {Argument} from "./arguments.js" */
import { keyFor, t } from "../../locales/index.js";
import { SECONDS } from "./arguments.js";

/** Words a fault, as the end of a sentence.
 * @param {Reason} reason @param {Board} board */
export function wordFault({ kind, cells }, board) {
  return t(keyFor(board, `fault.${kind}`) ?? "fault", { count: cells.length });
}

/** @param {Pick<Argument, "walk">} argument */
export const wordChoice = ({ walk }) => walk && t(`choice.${walk.moves.at(-1) ?? "start"}`);

/**
 * One line of an argument, in one sentence.
 * @param {Argument} argument @param {number} at @param {Board} board
 * @param {boolean} isLost  Whether that is proved, where there is no argument to show it.
 */
export function wordLine({ walk, lines, setback }, at, board, isLost) {
  const choice = wordChoice({ walk });
  const line = lines[at];
  if (setback) return t(`why.${setback}`, { seconds: SECONDS });
  if (!line) return choice ? t(isLost ? "why.tooLong" : "why.open", { choice }) : t("why.board.tooLong");
  const fault = wordFault(line.reason, board);
  if (!walk || !choice) {
    const shape = lines.length > 1 ? "branches" : line.moves ? "forced" : "atOnce";
    return t(`why.board.${shape}`, { fault });
  }
  if (lines.length > 1) return t("why.branches", { choice, fault });
  return t(line.moves.length > walk.moves.length ? "why.forced" : "why.atOnce", { choice, fault });
}
