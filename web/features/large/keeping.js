// Large boards and their solutions in the tab's own storage, so that a reload does not cost a long search.

/** @import {Store} from "../../platform/storage.js" */
/** @import {Level, Shown} from "./viewing.js" */
import { decodeLink, encodeLink } from "../../model/link.js";
import { solutionRoute } from "../../model/rules.js";
import { orNull } from "../../platform/storage.js";
import { PUZZLES } from "../../puzzles/index.js";

const BOARDS = "large";
const PLACE = "large-place";
const LARGEST_SIDE = 2000;

/** @param {Level} level */
function toCode({ board, answer }) {
  return encodeLink(board, answer?.status === "solved" ? answer.route.walk : null);
}

/** @param {string} code @returns {Level} */
function toLevel(code) {
  const { board, walk } = decodeLink(code, PUZZLES, LARGEST_SIDE);
  const route = walk && solutionRoute(board, walk);
  return route ? { board, answer: { status: "solved", route } } : { board };
}

/** @param {Store} tab */
export function createKeeper(tab) {
  return {
    /** @param {Shown} shown */
    keep({ levels, name }) {
      const cells = levels.reduce((sum, { board }) => sum + board.cells.length, 0);
      // More would crowd out the tab's undo history.
      tab.setOrDrop(BOARDS, cells > LARGEST_SIDE ** 2 ? null : { name, codes: levels.map(toCode) });
    },

    /** @param {number} at @param {boolean} isSolving */
    mark: (at, isSolving) => tab.setOrDrop(PLACE, { at, isSolving }),

    /** Whether the tab ended in the middle of a search, with no time to say so. */
    wasKilled: () => tab.get(PLACE)?.isSolving === true,

    /** @returns {{name?: string} | null} */
    peek: () => tab.get(BOARDS),

    /** @returns {Shown | null} */
    recall: () =>
      orNull(() => {
        const { name, codes } = tab.get(BOARDS);
        const at = Number(tab.get(PLACE)?.at);
        return codes[0] ? { levels: codes.map(toLevel), name, at: codes[at] ? at : 0 } : null;
      }),
  };
}
