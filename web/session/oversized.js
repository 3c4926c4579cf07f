// An input with a board too large to edit, play or link. It lasts as long as the tab, with the solutions found.

import { signal } from "@preact/signals";
import { sameBoard } from "../model/board.js";
import { decodeLink, encodeLink } from "../model/link.js";
import { orNull } from "../platform/storage.js";
import { PUZZLES } from "../puzzles/index.js";

/** @typedef {{name?: string, entries: {board: Board, walk: Walk | null}[]}} Input */

/** Its key, in the tab's storage and as a place's `list`. */
export const OVERSIZED = "large";
const LARGEST_SIDE = 2000;

/** @param {string} code */
const decode = (code) => decodeLink(code, PUZZLES, LARGEST_SIDE);

/** @param {Store} tab */
export function createOversized(tab) {
  /** The large input, which is decoded on first use.
   * @type {Input | null | undefined} */
  let input;
  const changes = signal(0);

  function get() {
    changes.value;
    input ??= orNull(() => ({
      name: tab.get(OVERSIZED).name,
      entries: tab.get(OVERSIZED).codes.map(decode),
    }));
    return input;
  }

  /** @param {Input} next */
  function set(next) {
    input = next;
    changes.value++;
    const cells = next.entries.reduce((sum, { board }) => sum + board.cells.length, 0);
    // More would crowd out the tab's undo history.
    const codes =
      cells <= LARGEST_SIDE ** 2 && next.entries.map(({ board, walk }) => encodeLink(board, walk));
    tab.setOrDrop(OVERSIZED, codes ? { name: next.name, codes } : null);
  }

  return {
    get,
    /** Describes the large input without decoding it.
     * @returns {{name?: string} | null} */
    peek: () => input ?? tab.get(OVERSIZED),

    /**
     * A board that is opened again keeps its solution.
     * @param {Board[]} boards
     * @param {{name?: string, code?: string | null}} source  `code` is a link in the input, which may hold a walk.
     */
    replace(boards, { name, code }) {
      const known = [...(code ? (orNull(() => [decode(code)]) ?? []) : []), ...(get()?.entries ?? [])];
      /** @param {Board} board */
      const walkOn = (board) => known.find((each) => each.walk && sameBoard(each.board, board))?.walk ?? null;
      set({ name, entries: boards.map((board) => ({ board, walk: walkOn(board) })) });
    },

    /** @param {Board} board @param {Walk} walk */
    keepSolution(board, walk) {
      const entries = input?.entries.map((each) => (each.board === board ? { board, walk } : each));
      if (entries) set({ ...input, entries });
    },
  };
}
