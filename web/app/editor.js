/** @import {Area, Board, Cell, Puzzle} from "../model/board.js" */
/** @import {History} from "../model/history.js" */
/** @import {Draft, Mode} from "../model/storage.js" */
/** @import {Stroke} from "../model/stroke.js" */
import { batch, computed, signal } from "@preact/signals";
import { sameBoard } from "../model/board.js";
import { record, travel } from "../model/history.js";
import { SAMPLES } from "../model/samples.js";
import { newDraft } from "../model/storage.js";
import { paintStroke, startStroke } from "../model/stroke.js";

/** @typedef {"draw" | "start" | "pan"} Tool */
/** @typedef {ReturnType<typeof createEditor>} Editor */

/** The board, the stroke in progress, and the undo history. */
export function createEditor() {
  /** The latest drawing of each puzzle. */
  const shelf = { frog: newDraft(SAMPLES.frog), slide: newDraft(SAMPLES.slide) };
  const history = signal({ states: [shelf.frog], at: 0 });
  const draft = computed(() => history.value.states[history.value.at]);
  const board = computed(() => draft.value.board);
  const preview = signal(/** @type {Board | null} */ (null));
  const tool = signal(/** @type {Tool} */ ("draw"));
  const mode = signal(/** @type {Mode} */ ("edit"));
  /** @type {Stroke | null} */
  let stroke = null;

  function cancelStroke() {
    stroke = null;
    preview.value = null;
  }

  /** @param {History<Draft>} next */
  function setHistory(next) {
    const present = next.states[next.at];
    shelf[present.board.puzzle] = present;
    batch(() => {
      cancelStroke();
      history.value = next;
    });
  }

  /** @param {Draft} next */
  function commit(next) {
    if (sameBoard(next.board, board.value)) cancelStroke();
    else setHistory(record(history.value, next));
  }

  /** @param {(board: Board) => Board} change */
  function edit(change) {
    commit({ id: draft.value.id, board: change(board.value), drawn: true });
  }

  /** @param {Cell} cell @param {Area} reach */
  function extendStroke(cell, reach) {
    if (stroke) preview.value = stroke.moveTo(cell, reach);
  }

  return {
    draft,
    board,
    tool,
    mode,
    /** The board with the stroke in progress, if there is one. */
    preview,
    /** Whether the last step brought another board, rather than changing this one. */
    justOpened: computed(() => {
      const { states, at } = history.value;
      return at > 0 && states[at - 1].id !== states[at].id;
    }),
    canUndo: computed(() => history.value.at > 0),
    canRedo: computed(() => history.value.at < history.value.states.length - 1),
    undo: () => setHistory(travel(history.value, -1)),
    redo: () => setHistory(travel(history.value, 1)),
    forgetPast: () => setHistory({ states: [draft.value], at: 0 }),
    edit,
    extendStroke,
    cancelStroke,

    /** @param {Cell} cell @param {Area} reach */
    beginStroke(cell, reach) {
      stroke = (tool.value === "start" ? startStroke : paintStroke)(board.value, cell);
      extendStroke(cell, reach);
    },

    endStroke() {
      if (stroke) edit(stroke.finish);
    },

    /** Starts a new draft, so that the old one stays among the recent boards. @param {Board} next @param {Mode} nextMode */
    open(next, nextMode = "edit") {
      batch(() => {
        commit(newDraft(next));
        tool.value = "draw";
        mode.value = nextMode;
      });
    },

    /** @param {Puzzle} puzzle */
    switchPuzzle: (puzzle) => commit(shelf[puzzle]),

    save: () => ({
      history: history.value,
      mode: mode.value,
      others: Object.values(shelf)
        .map((each) => each.board)
        .filter((each) => each.puzzle !== board.value.puzzle),
    }),

    /** @param {History<Draft>} saved @param {Board[]} others */
    restore(saved, others) {
      for (const other of others) shelf[other.puzzle] = newDraft(other);
      setHistory(saved);
    },
  };
}
