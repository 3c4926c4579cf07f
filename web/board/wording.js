// A board, its cells and the reasons that mark them, in the page's language.

/** @import {Game} from "../model/puzzle.js" */
import { keyFor, t, tFor } from "../locales/index.js";
import { countOpen, isOpen, rowAndCol, sameCell } from "../model/board.js";

/** @typedef {{kind: string, cells: Cell[], message: string}} Reason */

/** @param {Game} game */
export const gameName = (game) => tFor(game, "game");

/** @param {Game} game */
export const gameRule = (game) => tFor(game, "rule");

/** @param {Board} board @param {Cell} cell */
export function wordCell(board, cell) {
  const { start } = board;
  const content = isOpen(board, cell) ? "open" : "closed";
  const name = start && sameCell(start.cell, cell) ? (start.facing ?? "start") : content;
  return tFor(board, `cell.${name}`, rowAndCol(cell));
}

/** The most specific wording in the locale, or else the solver's own.
 * @param {Reason} reason @param {Board} board */
export function wordReason({ kind, cells, message }, board) {
  const key = keyFor(board, `reason.${kind}`);
  return key ? t(key, { count: cells.length, rest: countOpen(board) - cells.length }) : message;
}

/** @param {{hints?: number, sawSolution?: boolean} | null | undefined} win */
export function wordHelp(win) {
  if (!win) return "";
  const count = Number(win.hints ?? 0);
  return t(win.sawSolution ? "help.solution" : count > 0 ? "help.hints" : "help.none", { count });
}
