// Edits to the board in Draw, and their Undo. Each document has a history of its own, which lasts as long as the tab.

/** @import {History} from "../model/history.js" */
/** @import {Router} from "./route.js" */
import { batch, computed, signal } from "@preact/signals";
import { sameBoard } from "../model/board.js";
import { presentOf, record, travel, trim } from "../model/history.js";
import { codeOf } from "../model/link.js";
import { orNull } from "../platform/storage.js";
import { readLink } from "../puzzles/index.js";

/** `madeRoom` lists the states in which the start opened the cell under it.
 * @typedef {{codes: string[], at: number, madeRoom?: number[]}} StoredHistory */

const KEY = "undo";
const MOST_STORED = 8;
/** A stored history keeps this many cells' worth of Undo, and as much of Redo. */
const MOST_CELLS = 1_000_000;

/** @param {StoredHistory} stored @returns {History<Board>} */
function toHistory({ codes, at, madeRoom }) {
  const states = codes.map((code, index) => {
    const { board } = readLink(code);
    return board.start && madeRoom?.includes(index)
      ? { ...board, start: { ...board.start, madeRoom: true } }
      : board;
  });
  if (!states[at]) throw new RangeError("The present is outside the history.");
  return { states, at };
}

/** @param {History<Board>} history @returns {StoredHistory} */
function toStored(history) {
  const { states, at } = trim(history, Math.floor(MOST_CELLS / presentOf(history).cells.length));
  const madeRoom = [...states.keys()].filter((index) => states[index].start?.madeRoom);
  return { codes: states.map(codeOf), at, madeRoom };
}

/** @param {Router} route @param {Store} tab @param {() => void} refresh  Takes in what another tab has just drawn. */
export function createEditor(route, tab, refresh) {
  /** Each document's Undo history.
   * @type {Map<string | undefined, History<Board> | null>} */
  const histories = new Map();
  /** The documents whose history is not in the tab's storage yet.
   * @type {Set<string | undefined>} */
  const unsaved = new Set();
  const changes = signal(0);

  /** The latest first.
   * @returns {[string, StoredHistory][]} */
  const stored = () => /** @type {any[]} */ ([tab.get(KEY)].flat().filter(Array.isArray));

  /** @param {string | undefined} key @param {StoredHistory} [source] */
  function historyOf(key, source) {
    const read = () => toHistory(source ?? Object.fromEntries(stored())[key ?? ""]);
    if (!histories.has(key)) histories.set(key, orNull(read));
    return histories.get(key);
  }

  /** What another tab did to the document is one more step. */
  const history = computed(() => {
    changes.value;
    const [known, board] = [historyOf(route.document.value), route.board.value];
    if (!known) return { states: [board], at: 0 };
    return sameBoard(presentOf(known), board) ? known : record(known, board);
  });

  /** @param {History<Board>} next */
  function commit(next) {
    if (next === history.value) return;
    batch(() => {
      histories.set(route.document.value, next);
      unsaved.add(route.document.value);
      changes.value++;
      route.write(presentOf(next));
    });
  }

  return {
    /** How many steps Undo can take. */
    depth: computed(() => history.value.at),
    canRedo: () => history.value.at < history.value.states.length - 1,
    /** The board with what only its history knows, such as what lay under its start. */
    present: () => presentOf(history.value),

    /** @param {(board: Board) => Board} change */
    edit(change) {
      refresh();
      const before = presentOf(history.value);
      const after = change(before);
      if (!sameBoard(after, before)) commit(record(history.value, after));
    },

    /** @param {number} steps  Negative to undo. */
    step(steps) {
      refresh();
      commit(travel(history.value, steps));
    },

    /** Begins the history of a new document, with a board that knows more than its code.
     * @param {Board} board */
    begin(board) {
      histories.set(route.document.value, { states: [board], at: 0 });
      changes.value++;
    },

    /** Takes over a history from an earlier release.
     * @param {string | undefined} key @param {StoredHistory} old */
    adopt(key, old) {
      if (historyOf(key)) return;
      histories.delete(key);
      historyOf(key, old);
      unsaved.add(key);
      changes.value++;
    },

    /** Writes the histories to the tab's storage. Where they do not all fit, the latest does. */
    save() {
      if (unsaved.size === 0) return;
      const fresh = [...unsaved].reverse().flatMap((key) => {
        const each = histories.get(key);
        return each ? [[key, toStored(each)]] : [];
      });
      const all = [...fresh, ...stored().filter(([key]) => !unsaved.has(key))].slice(0, MOST_STORED);
      unsaved.clear();
      if (!tab.setOrDrop(KEY, all)) tab.setOrDrop(KEY, all.slice(0, 1));
    },
  };
}
