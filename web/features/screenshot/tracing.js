// A board as it is traced over its picture: what was read, and a person's corrections.

/** @import {Reading} from "./reader/cells.js" */
/** @import {Frame, Pixels} from "./reader/tones.js" */
import { batch, computed, signal } from "@preact/signals";
import { indexOf, isOpen, sameCell } from "../../model/board.js";
import { paint, setStart, turnStart } from "../../model/edits.js";
import { PUZZLES } from "../../puzzles/index.js";
import { readCells } from "./reader/cells.js";

/** A kind with a smaller share of the cells is never the one to visit. */
const LEAST_KIND = 0.08;
/** In pixels. Smaller cells show nothing, and so many would take long to read. */
const SMALLEST_CELL = 4;

/** A pond's cells are drawn one by one on nothing, where a floor is there until a wall is drawn.
 * @param {boolean} isPond */
const puzzleFor = (isPond) => PUZZLES.find(({ undrawn }) => (undrawn === 0) === isPond) ?? PUZZLES[0];

/** @param {number} cell @param {number} cols @returns {Cell} */
const toCell = (cell, cols) => [Math.floor(cell / cols), cell % cols];

/**
 * @param {Reading} reading
 * @param {number} swaps  Each turns to the other kind of cell, or where a trail makes a third, to the next.
 * @returns {Board}
 */
export function boardOf(
  { frame: { rows, cols }, kinds, start, isPond },
  swaps = 0,
  puzzle = puzzleFor(isPond),
) {
  const choices = kinds.filter((kind, at) => at === 0 || kind.length >= LEAST_KIND * rows * cols);
  const [chosen, value] =
    choices.length > 2 ? [choices[swaps % choices.length], 1] : [kinds[0], 1 - (swaps % 2)];
  const cells = new Uint8Array(rows * cols).fill(1 - value);
  for (const cell of chosen) cells[cell] = value;
  if (start !== null) cells[start] = 1;
  return {
    puzzle,
    rows,
    cols,
    cells,
    start: start === null ? null : { cell: toCell(start, cols), facing: null },
  };
}

/** A first grid, for tracing by hand.
 * @param {Pixels} pixels @returns {Frame} */
export function plainFrame({ width, height }) {
  const side = 0.7 * Math.min(width, height);
  const [left, top] = [(width - side) / 2, (height - side) / 2];
  return { left, top, right: left + side, bottom: top + side, rows: 6, cols: 6 };
}

/** @param {Pixels} pixels @param {Reading} first */
export function createTracing(pixels, first) {
  const reading = signal(first);
  /** Ahead of the reading's while a corner is dragged. */
  const frame = signal(first.frame);
  const swaps = signal(0);
  const puzzle = signal(/** @type {Puzzle | undefined} */ (undefined));
  /** They outlast a swap and a nudge of the frame, but not another number of cells. */
  const corrections = signal(/** @type {{cell: Cell, make: (board: Board) => Board}[]} */ ([]));
  const board = computed(() => {
    const made = corrections.value.reduce(
      (before, { make }) => make(before),
      boardOf(reading.value, swaps.value, puzzle.value),
    );
    return made.start && !made.puzzle.startFaces ? { ...made, start: { ...made.start, facing: null } } : made;
  });

  /** @param {Cell} cell @param {(board: Board) => Board} make */
  const correct = (cell, make) => (corrections.value = [...corrections.value, { cell, make }]);

  /** @param {Cell} cell */
  function placeStart(cell) {
    const { start } = board.value;
    const isTapped = start && sameCell(start.cell, cell);
    // A second tap turns a start that faces, and removes any other.
    const next = !isTapped
      ? { cell, facing: null }
      : board.value.puzzle.startFaces
        ? turnStart(board.value, start).start
        : null;
    correct(cell, (before) => setStart(before, next));
  }

  return {
    frame,
    puzzle,
    board,
    doubtful: computed(() => {
      const seen = new Set(corrections.value.map(({ cell }) => indexOf(board.value, cell)));
      return reading.value.doubtful
        .filter((cell) => !seen.has(cell))
        .map((cell) => toCell(cell, board.value.cols));
    }),
    canUndo: () => corrections.value.length > 0,
    undo: () => (corrections.value = corrections.value.slice(0, -1)),
    swap: () => swaps.value++,

    /** Reads the cells of the frame as it now is, unless they would be too small.
     * @param {Partial<Frame>} [change] */
    reread(change) {
      const next = { ...frame.value, ...change };
      if (
        Math.min((next.right - next.left) / next.cols, (next.bottom - next.top) / next.rows) < SMALLEST_CELL
      ) {
        frame.value = reading.value.frame;
        return;
      }
      batch(() => {
        if (next.rows !== board.value.rows || next.cols !== board.value.cols) corrections.value = [];
        frame.value = next;
        reading.value = readCells(pixels, next);
      });
    },

    /** Switches a cell. On the start, it turns or lifts that instead.
     * @param {Cell} cell */
    toggle(cell) {
      if (sameCell(board.value.start?.cell, cell)) return void placeStart(cell);
      const value = Number(!isOpen(board.value, cell));
      correct(cell, (before) => paint(before, [cell], value));
    },

    placeStart,
  };
}

/** @typedef {ReturnType<typeof createTracing>} Tracing */
