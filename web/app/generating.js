/** @import {Signal} from "@preact/signals" */
/** @import {Board, Puzzle} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {DialogName} from "./app.js" */
/** @import {Editor} from "./editor.js" */
import { computed, signal } from "@preact/signals";
import { fromRows, sameBoard } from "../model/board.js";
import { isValidSide } from "../model/edits.js";
import { createJob } from "./job.js";

/**
 * @typedef {"easy" | "medium" | "hard"} Difficulty
 * @typedef {object} Recipe  The numbers are as typed; an empty seed is drawn at random.
 * @property {Puzzle} puzzle
 * @property {Difficulty} difficulty
 * @property {boolean} fixedStart
 * @property {string} rows
 * @property {string} cols
 * @property {string} seed
 * @typedef {{board: Board, seed: number, asked: Difficulty, difficulty: Difficulty}} Made
 */

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard"];
export const SEED_DIGITS = 15;
/** Few enough digits to read out to a friend. */
const RANDOM_SEEDS = 1_000_000;
/** As on the command line: sides at which each difficulty is usually reached. */
const SUGGESTED_SIDES = {
  frog: { easy: "6", medium: "7", hard: "9" },
  slide: { easy: "6", medium: "12", hard: "18" },
};

/** A size that was only suggested follows the puzzle and the difficulty. @param {Recipe} recipe @param {Partial<Recipe>} change @returns {Recipe} */
function adjusted(recipe, change) {
  const { puzzle, difficulty } = { ...recipe, ...change };
  const [before, side] = [
    SUGGESTED_SIDES[recipe.puzzle][recipe.difficulty],
    SUGGESTED_SIDES[puzzle][difficulty],
  ];
  const wasSuggested = recipe.rows === before && recipe.cols === before;
  return { ...recipe, ...(wasSuggested && { rows: side, cols: side }), ...change };
}

/** An IME may type full-width digits. @param {string} typed */
function toNumber(typed) {
  const digits = typed.normalize("NFKC");
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/**
 * New puzzles. Closing their dialog ends the work.
 * @param {Editor} editor @param {(board: Board) => unknown} openToPlay @param {Signal<DialogName | null>} dialog @param {Pick<Solver, "ask">} solver
 */
export function createGenerating({ board }, openToPlay, dialog, solver) {
  const recipe = signal(
    /** @type {Recipe} */ ({
      puzzle: "frog",
      difficulty: "medium",
      fixedStart: true,
      rows: SUGGESTED_SIDES.frog.medium,
      cols: SUGGESTED_SIDES.frog.medium,
      seed: "",
    }),
  );
  const faults = computed(() => ({
    rows: !isValidSide(toNumber(recipe.value.rows)),
    cols: !isValidSide(toNumber(recipe.value.cols)),
    seed: recipe.value.seed !== "" && !(toNumber(recipe.value.seed) < 10 ** SEED_DIGITS),
  }));
  const latest = signal(/** @type {Made | null} */ (null));
  const job = createJob(solver);
  const { error } = job;

  /** @param {Partial<Recipe>} change */
  function adjust(change) {
    job.cancel();
    error.value = null;
    recipe.value = adjusted(recipe.value, change);
  }

  dialog.subscribe(() => adjust({ puzzle: board.value.puzzle }));

  function generate() {
    if (Object.values(faults.value).includes(true)) return;
    const { puzzle, difficulty: asked, fixedStart, rows, cols, seed: typed } = recipe.value;
    const seed = typed ? toNumber(typed) : Math.floor(Math.random() * RANDOM_SEEDS);
    const size = { rows: toNumber(rows), cols: toNumber(cols) };

    /** @param {{board: {rows: string[]}, difficulty: Difficulty}} result */
    function receive({ board: wire, difficulty }) {
      latest.value = { board: fromRows(puzzle, wire.rows), seed, asked, difficulty };
      openToPlay(latest.value.board);
      dialog.value = null;
    }

    job.run({ op: "generate", puzzle, ...size, difficulty: asked, fixed_start: fixedStart, seed }, receive);
  }

  return {
    recipe,
    faults,
    error,
    adjust,
    generate,
    busy: job.busy,
    settled: job.settled,
    stop: job.cancel,
    /** How the present board was generated, if it was. */
    made: computed(() => (latest.value && sameBoard(latest.value.board, board.value) ? latest.value : null)),
  };
}
