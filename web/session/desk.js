// The board on show, and the undo history behind it. Every change of board goes through `show`.

/** @import {Board} from "../model/board.js" */
/** @import {History} from "../model/history.js" */
/** @import {Difficulty, Puzzle} from "../model/puzzle.js" */
/** @import {Answer} from "./activity.js" */
/** @import {Saved} from "./saved/saved.js" */
import { batch, computed, signal } from "@preact/signals";
import { sameBoard } from "../model/board.js";
import { record, travel } from "../model/history.js";
import { codeOf } from "../model/link.js";
import { newId } from "../platform/storage.js";
import { PUZZLES, sampleOf } from "../puzzles/index.js";

/**
 * @typedef {"edit" | "play"} Mode
 * @typedef {{course?: number, at: number, teaches?: boolean}} Series  A place among our own puzzles: a level, or with no course a day.
 * @typedef {object} Entry  One state of the undo history.
 * @property {Board} board
 * @property {Mode} mode
 * @property {string} run  Shared by a board that was opened and its edits.
 * @property {string} [drawing]  The saved drawing that it is, or once was.
 * @property {Answer} [answer]  What was on show when it was left.
 * @property {{id: string, at: number}} [list]  Its place among the boards of one input.
 * @property {Series} [series]
 * @property {boolean} [fromText]
 * @property {{seed: number, asked: Difficulty, difficulty: Difficulty}} [made]  How it was generated.
 */

/**
 * @typedef {object} Watcher
 * @property {() => Answer | undefined} answer  On show now.
 * @property {(entry: Entry, isEdit: boolean) => void} arrive
 */

/** @param {Board} board @param {Partial<Entry>} [details] @returns {History<Entry>} */
export function historyOf(board, details) {
  return { states: [{ board, mode: "edit", run: newId(), ...details }], at: 0 };
}

/** @template T @param {History<T>} history */
export const presentOf = ({ states, at }) => states[at];

/** @param {Saved} saved @param {Watcher} watcher */
export function createDesk({ drawings, lists, noteOpened }, watcher) {
  /** The first is on show. The others were left by a switch of puzzle, each with its own Undo and Redo. */
  const histories = signal([historyOf(sampleOf(PUZZLES[0]))]);
  const history = computed(() => histories.value[0]);
  const entry = computed(() => presentOf(history.value));
  const board = computed(() => entry.value.board);

  /** The history, with a change to its present entry. @param {Partial<Entry>} change */
  function amended(change) {
    const { states, at } = history.value;
    return { at, states: states.map((each, index) => (index === at ? { ...each, ...change } : each)) };
  }

  const leave = () => amended({ answer: watcher.answer() });

  /** @param {History<Entry>} next @param {History<Entry>[]} others */
  function show(next, others = histories.value.slice(1), isEdit = false) {
    batch(() => {
      histories.value = [next, ...others];
      watcher.arrive(presentOf(next), isEdit);
    });
  }

  /** @param {Board} next @param {Partial<Entry>} details */
  function open(next, details = {}) {
    const drawing = details.drawing ?? (details.list ? undefined : drawings.idOf(codeOf(next)));
    const opened = presentOf(historyOf(next, { ...details, drawing }));
    const isShown = sameBoard(next, board.value) && !details.list && !entry.value.list;
    if (!drawing && !details.list) noteOpened(codeOf(next));
    show(
      isShown
        ? amended({ answer: undefined, ...details, mode: opened.mode, drawing })
        : record(leave(), opened),
    );
  }

  /** @param {(board: Board) => Board} change */
  function edit(change) {
    const { board: before, mode, run, list, fromText } = entry.value;
    const after = change(before);
    if (sameBoard(after, before)) return;
    let { drawing } = entry.value;
    if (!drawings.revise(drawing, before, after))
      drawing = drawings.add({ code: codeOf(after), time: Date.now() });
    if (list) lists.mark(list.id, list.at, drawing);
    show(record(leave(), { board: after, mode, run, drawing, list, fromText }), undefined, true);
  }

  /**
   * The saved drawing follows Undo and Redo only among the latest edits, and the states before them change nothing.
   * Undo that goes on past them leaves a new drawing as it last stood. One that was opened stays as it was
   * found, and its undone edits are kept beside it.
   * @param {number} steps
   */
  function step(steps) {
    const next = travel(leave(), steps);
    const { states, at } = history.value;
    const [from, to, last] = [states[at], presentOf(next), states[states.length - 1]];
    if (next.at === at) return;
    /** @param {Entry} each */
    const isSameDrawing = (each) => each.drawing === from.drawing && each.run === from.run;
    if (from.drawing && states.slice(at).every(isSameDrawing)) {
      if (to.run === from.run)
        drawings.revise(from.drawing, from.board, isSameDrawing(to) ? to.board : last.board);
      else if (last !== from) drawings.keep(codeOf(last.board));
    }
    if (to.list) lists.mark(to.list.id, to.list.at, to.drawing);
    show(next);
  }

  /** @param {Puzzle} puzzle */
  function switchPuzzle(puzzle) {
    if (puzzle === board.value.puzzle) return;
    const { mode } = entry.value;
    const [left, ...others] = [leave(), ...histories.value.slice(1)];
    /** @param {Entry} each */
    const isWanted = (each) => each.board.puzzle === puzzle;
    const latest = left.states.slice(0, left.at).findLast(isWanted);
    const parked = others.find((each) => isWanted(presentOf(each)));
    const next = parked ?? historyOf(latest?.board ?? sampleOf(puzzle), latest);
    // Play begins with nothing given away.
    const { answer } =
      mode === "play" && presentOf(next).mode === "edit" ? { answer: undefined } : presentOf(next);
    const states = next.states.map((each, at) => (at === next.at ? { ...each, mode, answer } : each));
    const kept = others.filter(
      (each) => each !== parked && presentOf(each).board.puzzle !== board.value.puzzle,
    );
    show({ ...next, states }, [left, ...kept]);
  }

  /** @param {number} steps */
  const beside = (steps) => history.value.states[history.value.at + steps];

  return {
    histories,
    entry,
    board,
    open,
    edit,
    step,
    switchPuzzle,
    /** @param {History<Entry>[]} saved */
    restore: ([first, ...others]) => show(first, others),
    /** @param {number} steps */
    canStep: (steps) => beside(steps) !== undefined,
    /** Whether that step leads to another board, rather than to another state of this one. @param {number} steps */
    crosses: (steps) => beside(steps) !== undefined && beside(steps).run !== entry.value.run,

    forgetPast() {
      const [{ states, at }, ...others] = histories.value;
      // The board that a link took the place of is still one switch away, if it is another puzzle's.
      const left = states.slice(0, at).filter((each) => each.board.puzzle !== board.value.puzzle);
      const parked = left.map((each) => historyOf(each.board, each));
      histories.value = [{ states: [entry.value], at: 0 }, ...parked, ...others];
    },

    /** @param {Mode} mode */
    setMode(mode) {
      histories.value = [amended({ mode }), ...histories.value.slice(1)];
    },
  };
}

/** @typedef {ReturnType<typeof createDesk>} Desk */
