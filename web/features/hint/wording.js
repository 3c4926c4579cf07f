/** @import {Reason} from "../../board/wording.js" */
/** @import {Board} from "../../model/board.js" */
/** @import {Argument} from "../../session/activity.js" */
import { hasMessage, t, tFor } from "../../locales/index.js";

/** What can be seen, as the end of a sentence. @param {Reason} reason @param {Board} board */
export function wordFault({ kind, cells }, { puzzle }) {
  const key = `fault.${kind}`;
  return hasMessage(key) || hasMessage(`${key}.${puzzle.name}`)
    ? tFor(puzzle, key, { count: cells.length })
    : t("fault");
}

/**
 * One line of an argument, in one sentence.
 * @param {Argument} argument @param {number} at @param {Board} board
 * @param {boolean} isLost  Whether that is proved, where there is no argument to show it.
 */
export function wordLine({ walk, lines }, at, board, isLost) {
  const choice = walk && t(`choice.${walk.moves.at(-1) ?? "start"}`);
  const line = lines[at];
  if (!line) return choice ? t(isLost ? "why.tooLong" : "why.open", { choice }) : t("why.board.tooLong");
  const fault = wordFault(line.reason, board);
  if (!choice)
    return t(lines.length > 1 ? "why.board.branches" : "why.board.forced", { fault, count: lines.length });
  if (lines.length > 1) return t("why.branches", { choice, fault, count: lines.length });
  return t(line.moves.length > walk.moves.length ? "why.forced" : "why.atOnce", { choice, fault });
}
