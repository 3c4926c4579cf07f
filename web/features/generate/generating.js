/** @import {WireBoard} from "../../puzzles/index.js" */
import { computed, signal } from "@preact/signals";
import { isValidSide } from "../../model/edits.js";
import { fromWire, PUZZLES } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";

/**
 * @typedef {object} Recipe  The numbers are as typed. A side that was not is suggested, and an empty seed is drawn at random.
 * @property {Puzzle} puzzle
 * @property {Difficulty} difficulty
 * @property {boolean} fixedStart
 * @property {string} [rows]
 * @property {string} [cols]
 * @property {string} seed
 */

/** @type {Difficulty[]} */
export const DIFFICULTIES = ["easy", "medium", "hard"];
export const GENERATED = PUZZLES.filter((puzzle) => puzzle.suggestedSides);
export const SEED_DIGITS = 15;
/** Few enough digits to read out to a friend. */
const RANDOM_SEEDS = 1_000_000;
const SLOT = "generate";

/** An IME may type full-width digits.
 * @param {string} typed */
function toNumber(typed) {
  const digits = typed.normalize("NFKC");
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** New puzzles. Closing their dialog ends the work. */
export const generatingOf = perSession((session) => {
  const { jobs, notices } = session;
  const chosen = signal(
    /** @type {Recipe} */ ({ puzzle: GENERATED[0], difficulty: "medium", fixedStart: true, seed: "" }),
  );
  const recipe = computed(() => {
    const side = String(chosen.value.puzzle.suggestedSides?.[chosen.value.difficulty]);
    return { rows: side, cols: side, ...chosen.value };
  });
  const faults = computed(() => ({
    rows: !isValidSide(toNumber(recipe.value.rows)),
    cols: !isValidSide(toNumber(recipe.value.cols)),
    seed: recipe.value.seed !== "" && !(toNumber(recipe.value.seed) < 10 ** SEED_DIGITS),
  }));
  const settled = signal(/** @type {number | null} */ (null));
  const stop = () => jobs.cancel(SLOT);

  /** @param {Partial<Recipe>} change */
  function adjust(change) {
    stop();
    // One side that is typed keeps the other as it was seen.
    const { rows, cols } = recipe.value;
    chosen.value = {
      ...chosen.value,
      ...(("rows" in change || "cols" in change) && { rows, cols }),
      ...change,
    };
  }

  async function generate() {
    if (Object.values(faults.value).includes(true) || jobs.isBusy(SLOT)) return;
    const { puzzle, difficulty: asked, fixedStart, rows, cols, seed: typed } = recipe.value;
    const seed = typed ? toNumber(typed) : Math.floor(Math.random() * RANDOM_SEEDS);
    const wanted = { rows: toNumber(rows), cols: toNumber(cols), difficulty: asked, seed };
    const request = { op: "generate", puzzle: puzzle.name, fixed_start: fixedStart, ...wanted };
    session.dismiss();
    settled.value = null;
    try {
      /** @type {{board: WireBoard, difficulty: Difficulty}} */
      const { board, difficulty } = await jobs.ask(request, {
        scope: "dialog",
        slot: SLOT,
        onProgress: (progress) => (settled.value = progress.settled),
      });
      // A seed gives one puzzle, and the next should be another.
      adjust({ seed: "" });
      const replace = session.place.value.screen === "playing";
      session.play(fromWire(board), { made: { seed, asked, difficulty } }, { replace });
    } catch (error) {
      notices.report(error);
    }
  }

  return { recipe, faults, settled, adjust, generate, stop, isBusy: () => jobs.isBusy(SLOT) };
});
