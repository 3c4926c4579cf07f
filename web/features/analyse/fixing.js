// While someone draws a board that has no solution: marks for a few cells that would give it one.

import { computed, effect, signal } from "@preact/signals";
import { changeShapes } from "../../board/Shapes.jsx";
import { countOpen, isDrawn, onBoard } from "../../model/board.js";
import { flip } from "../../model/edits.js";
import { toWire } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";

const SLOT = "fix";
const SECONDS = 5;
/** On a larger board the search is too slow to run unasked, and more marks would hide the drawing. */
const [MOST_CELLS, MOST_MARKS] = [900, 40];

/** @param {Board} board @param {{last?: Cell[], refused?: Cell[][], keep?: Cell[]}} wishes */
export const fixRequest = (board, { last = [], refused = [], keep = [] }) =>
  /** @type {const} */ ({ op: "fix", board: toWire(board), last, refused, keep, time_limit: SECONDS });

/** Whether the board is as it was pasted or read from a screenshot. Its fault is then a slip in the copy.
 * @param {Pick<Session, "place" | "editor">} session */
export const isPlainCopy = ({ place, editor }) => Boolean(place.value.isCopy) && editor.depth.value === 0;

export const fixingOf = perSession((session) => {
  const { board, place, document, known, activity, jobs, learn, editor } = session;
  /** The last marks, which stay until the next are known, so that nothing flickers under the pen. */
  const last = signal(/** @type {{document: unknown, cells: Cell[]} | null} */ (null));
  const isWanted = computed(() => {
    const { puzzle, cells } = board.value;
    const isFit = Boolean(puzzle.isRepaired) && cells.length <= MOST_CELLS && countOpen(board.value) > 1;
    return isFit && place.value.screen === "draw" && !isPlainCopy(session);
  });
  /** Null while it is not known whether there is one. */
  const fix = computed(() => {
    const { count, fixes, countedSeconds } = known.value;
    if (!isWanted.value) return [];
    if (count === "none") return fixes && (fixes[0]?.length <= MOST_MARKS ? fixes[0] : []);
    return count || countedSeconds ? [] : null;
  });
  const stale = () => {
    const cells = last.value?.document === document.value ? last.value?.cells : [];
    return (cells ?? []).filter((cell) => onBoard(board.value, cell) && !isDrawn(board.value, cell));
  };
  const cells = computed(() => (activity.value ? [] : (fix.value ?? stale())));

  /** @param {Cell[][]} refused */
  async function search(refused) {
    const asked = board.value;
    const request = fixRequest(asked, refused.length > 0 ? { refused } : { last: stale() });
    /** @type {{changed: Cell[] | null} | null} */
    const found = await jobs.ask(request, { scope: "board", slot: SLOT, unasked: true }).catch(() => null);
    // With no new way, the oldest comes round again.
    const isNew = found?.changed && (refused.length === 0 || found.changed.length <= MOST_MARKS);
    const first = isNew ? found.changed : refused.at(-1);
    learn(asked, {
      hasNoOtherFix: !isNew,
      fixes: first ? [first, ...refused.filter((each) => each !== first)] : [],
    });
  }

  effect(() => {
    if (fix.value) last.value = { document: document.value, cells: fix.value };
    // A job ends a moment before its answer is known, so the next is not begun at once.
    const isDue = !fix.value && known.value.count === "none" && !jobs.isBusy(SLOT);
    const timer = isDue ? setTimeout(() => search([])) : undefined;
    return () => clearTimeout(timer);
  });

  return {
    cells,
    /** Whether the marks are for the board as it now is, and no others are on their way. */
    isReady: computed(() => Boolean(fix.value) && !jobs.isBusy(SLOT)),
    removals: () => cells.value.filter((cell) => isDrawn(board.value, cell)).length,
    apply: () => editor.edit((before) => flip(before, cells.value)),
    another: () => search(known.value.fixes ?? []),

    /** @param {Board} drawn  As the stroke in progress leaves it. A mark goes once it has been drawn on. */
    marks(drawn) {
      const left = cells.value.filter((cell) => isDrawn(drawn, cell) === isDrawn(board.value, cell));
      return changeShapes(drawn, left, "offered");
    },
  };
});
