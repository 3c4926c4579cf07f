/** @import {Hint} from "../../app/hints.js" */
/** @import {Finding} from "../../app/walkCheck.js" */
/** @import {Reason} from "../../app/solving.js" */
/** @import {Route} from "../../model/rules.js" */
/** @import {Board, Walk} from "../../model/board.js" */
import { isStartFault } from "../../app/walkCheck.js";
import { t } from "../../locales/index.js";
import { place } from "../../model/board.js";
import { wordReason } from "../answer/wording.js";

/** @param {Hint} hint @param {Board} board @param {Walk | null} walk @returns {{title: string, text: string}} */
export function wordHint(hint, board, walk) {
  /** @param {string} key @param {Record<string, number>} [values] */
  const words = (key, values) => ({ title: t(key), text: t(`${key}.note`, values) });
  switch (hint.step) {
    case "alive":
      return words(walk ? "hint.alive" : "hint.solvable");
    case "lost":
      if (hint.keep === null) return words("hint.lostStart");
      return {
        title: t("hint.lost"),
        text: t(`hint.lost.${board.puzzle}`, { count: (walk?.moves.length ?? 0) - hint.keep }),
      };
    case "start":
      return words("hint.start", place(hint.cell));
    case "move":
      return { title: t(`hint.move.${hint.direction}.${board.puzzle}`), text: t("hint.move.note") };
    case "unsolvable":
      return { title: t("unsolvable"), text: wordReason(hint.reason, board) };
    case "unknown":
      return words("hint.unknown");
    case "failed":
      return { title: t("hint.failed"), text: t("solver.broken") };
  }
}

/**
 * What is wrong with a checked walk.
 * @param {Finding} finding @param {Reason} reason @param {Board} board @param {Route | null} route its legal part
 */
export function wordFault(finding, { kind, cells }, { puzzle }, route) {
  const { legal_moves: made, walk } = finding;
  if (kind === "unfinished")
    return {
      title: t(`check.left.${puzzle}`, { count: cells.length }),
      text: t("check.left.note", place(cells[0])),
    };
  if (!route || isStartFault(finding))
    return { title: t("check.badStart"), text: t(`check.${kind}`, place(cells[0] ?? walk.start)) };
  const where = t("check.illegal.note", { move: walk.moves[made], ...place(route.stops[made]) });
  return {
    title: t("check.illegal", { number: made + 1 }),
    text: `${where} ${t(`refusal.${kind}.${puzzle}`)}`,
  };
}

/** How a Full Board win compares with the solver's best. @param {number} made @param {{moves: number, proved: boolean} | null} par */
export function wordPar(made, par) {
  if (!par) return t("par.checking");
  if (par.moves < made) return t(par.proved ? "par.fewest" : "par.fewer", { count: par.moves });
  return t(par.proved ? "par.matched" : "par.unknown");
}
