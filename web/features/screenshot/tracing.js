// A board as it is traced over its picture: what was read, and a person's corrections.

/** @import {Reading} from "./reader/cells.js" */
/** @import {Frame, Pixels} from "./reader/tones.js" */
import { batch, computed, signal } from "@preact/signals";
import { indexOf, isOpen, sameCell } from "../../model/board.js";
import { crop, paint, setStart, turnStart } from "../../model/edits.js";
import { presentOf, record, travel } from "../../model/history.js";
import { PUZZLES } from "../../puzzles/index.js";
import { largestPiece } from "./reader/roles.js";
import { readGame } from "./reader/trail.js";

/**
 * @typedef {[y: number, x: number]} Spot  A place in the picture, which stays where it is when the grid changes.
 * @typedef {{spot: Spot, make: (board: Board, cell: Cell) => Board}} Correction
 * @typedef {object} State
 * @property {Reading} reading
 * @property {Correction[]} corrections
 * @property {Puzzle} [puzzle]  If the person chose one.
 * @property {Spot} [toVisit]  Where the person tapped to choose the kind of cell that is yet to be visited.
 */

/** In pixels. Smaller cells show nothing, and so many would take long to read. */
const SMALLEST_CELL = 4;

/** A pond's cells are drawn one by one on nothing, where a floor is there until a wall is drawn.
 * @param {boolean} isPond */
const puzzleFor = (isPond) => PUZZLES.find(({ undrawn }) => (undrawn === 0) === isPond) ?? PUZZLES[0];

/** @param {number} cell @param {number} cols @returns {Cell} */
const toCell = (cell, cols) => [Math.floor(cell / cols), cell % cols];

/** Undefined outside the frame.
 * @param {Frame} frame @param {Spot} spot @returns {Cell | undefined} */
export function cellAt({ left, top, right, bottom, rows, cols }, [y, x]) {
  if (y < top || y >= bottom || x < left || x >= right) return undefined;
  return [Math.floor(((y - top) / (bottom - top)) * rows), Math.floor(((x - left) / (right - left)) * cols)];
}

/** @param {Frame} frame @param {Cell} cell @returns {Spot} */
const centreOf = ({ left, top, right, bottom, rows, cols }, [row, col]) => [
  top + ((row + 0.5) * (bottom - top)) / rows,
  left + ((col + 0.5) * (right - left)) / cols,
];

/** @param {Reading} reading @returns {Board} */
function boardOf({ frame: { rows, cols }, kinds, start, isPond }, puzzle = puzzleFor(isPond)) {
  const cells = new Uint8Array(rows * cols);
  for (const cell of kinds[0]) cells[cell] = 1;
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
  const history = signal({ states: /** @type {State[]} */ ([{ reading: first, corrections: [] }]), at: 0 });
  const state = computed(() => presentOf(history.value));
  const reading = computed(() => state.value.reading);
  /** Ahead of the reading's while a corner is dragged. */
  const frame = signal(first.frame);
  /** Those that lie in the grid as it now is. */
  const corrections = computed(() =>
    state.value.corrections.flatMap(({ spot, make }) => {
      const cell = cellAt(reading.value.frame, spot);
      return cell ? [{ cell, make }] : [];
    }),
  );
  const board = computed(() => {
    const made = corrections.value.reduce(
      (before, { cell, make }) => make(before, cell),
      boardOf(reading.value, state.value.puzzle),
    );
    return made.start && !made.puzzle.startFaces ? { ...made, start: { ...made.start, facing: null } } : made;
  });
  const corrected = computed(() => new Set(corrections.value.map(({ cell }) => indexOf(board.value, cell))));
  /** The cell whose tap has just chosen another kind to visit. */
  const justChosen = computed(() => {
    const [{ states, at }, { toVisit }] = [history.value, state.value];
    return toVisit && toVisit !== states[at - 1]?.toVisit ? cellAt(reading.value.frame, toVisit) : undefined;
  });

  /** @param {typeof history.value} next */
  const show = (next) =>
    batch(() => {
      history.value = next;
      frame.value = presentOf(next).reading.frame;
    });
  /** @param {Partial<State>} changes */
  const change = (changes) => show(record(history.value, { ...state.value, ...changes }));
  const undo = () => show(travel(history.value, -1));

  /** @param {Cell} cell @param {Correction["make"]} make */
  const correct = (cell, make) =>
    change({ corrections: [...state.value.corrections, { spot: centreOf(frame.value, cell), make }] });

  /** @param {Frame} next @param {Spot | undefined} toVisit */
  function read(next, toVisit) {
    const cell = toVisit && cellAt(next, toVisit);
    change({ reading: readGame(pixels, next, cell && cell[0] * next.cols + cell[1]), toVisit });
  }

  /** Whether a tap on this cell more likely means all of its kind than the cell alone.
   * @param {Cell} cell */
  function standsForKind(cell) {
    const [{ kinds, trail, doubtful }, { puzzle, cols }] = [reading.value, board.value];
    const at = indexOf(board.value, cell);
    const kind = [trail, ...kinds.slice(1)].find((each) => each.includes(at));
    if (!kind || doubtful.includes(at) || corrected.value.has(at)) return false;
    // Neither a pond's water nor the scattered walls of an unplayed board are to be visited.
    if (puzzle === puzzleFor(true)) return kinds.some((other) => other.length > kind.length);
    return trail.length > 0 || kinds.length > 2 || largestPiece(kind, cols) > 0.8 * kind.length;
  }

  /** @param {Cell} cell */
  function placeStart(cell) {
    const { start } = board.value;
    const isTapped = start && sameCell(start.cell, cell);
    // A second tap turns a start that faces, and removes any other.
    const next = !isTapped
      ? { facing: null }
      : board.value.puzzle.startFaces
        ? turnStart(board.value, start).start
        : null;
    correct(cell, (before, at) => setStart(before, next && { ...next, cell: at }));
  }

  return {
    frame,
    board,
    justChosen,
    doubtful: computed(() =>
      reading.value.doubtful
        .filter((cell) => !corrected.value.has(cell))
        .map((cell) => toCell(cell, board.value.cols)),
    ),
    /** What is left to play. */
    position: () => crop(board.value),

    /** The level before it was played, if a trail was seen: from the trail's other end, and then from anywhere. */
    beginnings() {
      const [{ trail, tail }, { cols }] = [reading.value, board.value];
      const played = trail.filter((cell) => !corrected.value.has(cell)).map((cell) => toCell(cell, cols));
      if (played.length === 0) return [];
      const level = { ...paint(board.value, played, 1), start: null };
      const fixed = tail === null ? [] : [setStart(level, { cell: toCell(tail, cols), facing: null })];
      return [...fixed, level].map(crop);
    },

    canUndo: () => history.value.at > 0,
    undo,
    /** @param {Puzzle} puzzle */
    choose: (puzzle) => change({ puzzle }),

    /** Reads the cells of the frame as it now is, unless they would be too small.
     * @param {Partial<Frame>} [changes] */
    reread(changes) {
      const next = { ...frame.value, ...changes };
      const side = Math.min((next.right - next.left) / next.cols, (next.bottom - next.top) / next.rows);
      if (side < SMALLEST_CELL) frame.value = reading.value.frame;
      else read(next, state.value.toVisit);
    },

    /**
     * Switches a cell, or makes all of its kind the cells to visit; a second tap then switches it alone.
     * On the start, it turns or lifts that instead.
     * @param {Cell} cell
     */
    toggle(cell) {
      if (sameCell(board.value.start?.cell, cell)) return placeStart(cell);
      if (sameCell(justChosen.value, cell)) undo();
      else if (standsForKind(cell)) return read(frame.value, centreOf(frame.value, cell));
      const value = Number(!isOpen(board.value, cell));
      correct(cell, (before, at) => paint(before, [at], value));
    },

    placeStart,
  };
}

/** @typedef {ReturnType<typeof createTracing>} Tracing */
