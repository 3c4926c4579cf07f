// A board, its cells and the reasons that mark them, in the page's language.

/** @import {Board, Cell} from "../model/board.js" */
import { hasMessage, t, tFor } from "../locales/index.js";
import { countOpen, isOpen, place, sameCell } from "../model/board.js";

/** @typedef {{kind: string, cells: Cell[], message: string}} Reason */

/** The game that it is, which may depend on whether its start is fixed. @param {Board} board */
export function gameName({ puzzle, start }) {
  return tFor(puzzle, start ? "game.fixed" : "game.free");
}

/** With the name by which players know it, if that is another. @param {Board} board */
export function gameNames(board) {
  const alias = `alias.${board.start ? "fixed" : "free"}.${board.puzzle.name}`;
  return hasMessage(alias) ? `${gameName(board)} · ${t(alias)}` : gameName(board);
}

/** @param {Board} board @param {Cell} cell */
export function wordCell(board, cell) {
  const { puzzle, start } = board;
  const content = isOpen(board, cell) ? "open" : "closed";
  const name = start && sameCell(start.cell, cell) ? (start.facing ?? "start") : content;
  return tFor(puzzle, `cell.${name}`, place(cell));
}

/** The most specific wording in the locale, or else the solver's own. @param {Reason} reason @param {Board} board */
export function wordReason({ kind, cells, message }, board) {
  const general = [...(board.start ? [`reason.${kind}.fixed`] : []), `reason.${kind}`];
  const key = general.flatMap((each) => [`${each}.${board.puzzle.name}`, each]).find(hasMessage);
  return key ? t(key, { count: cells.length, rest: countOpen(board) - cells.length }) : message;
}

/** The one name by which players know it. @param {{puzzle: Board["puzzle"], start: unknown}} game */
export function gameTitle({ puzzle, start }) {
  const kind = start ? "fixed" : "free";
  return tFor(puzzle, hasMessage(`alias.${kind}.${puzzle.name}`) ? `alias.${kind}` : `game.${kind}`);
}

/** @param {{hints?: number, sawSolution?: boolean} | undefined} win */
export function wordHelp(win) {
  if (!win) return "";
  const count = Number(win.hints ?? 0);
  return t(win.sawSolution ? "help.solution" : count > 0 ? "help.hints" : "help.none", { count });
}
