/** @import {Facts} from "../../session/knowledge.js" */
import { useEffect } from "preact/hooks";
import { pointed } from "../../board/Shapes.jsx";
import { t } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
import { toWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";

const SLOT = "slips";
const SECONDS = 8;
/** Nobody copies a larger board. */
const MOST_CELLS = 2500;
/** More would only clutter the board. */
const FEW_SLIPS = 12;

/** Whether the board has no solution, and has not been searched for slips yet.
 * @param {Session} session */
export function canCheckCopy({ board: { value: board }, known, jobs }) {
  const { count, slips } = known.value;
  const isFit = board.puzzle.isRepaired && board.cells.length <= MOST_CELLS && !isBlank(board);
  return Boolean(count === "none" && isFit && !slips && !jobs.isBusy(SLOT));
}

/** Looks for the single cells that may have been copied wrongly.
 * @param {Session} session */
export async function checkCopy({ board: { value: board }, jobs, learn }) {
  /** @type {Facts["slips"]} */
  const slips = await jobs
    .ask(
      { op: "slips", board: toWire(board), time_limit: SECONDS },
      { scope: "board", slot: SLOT, unasked: true },
    )
    .catch(() => ({ cells: [], complete: false }));
  learn(board, { slips });
}

/** @param {Session} session */
export function slipMarks({ known }) {
  const cells = known.value.slips?.cells ?? [];
  return pointed(cells.length <= FEW_SLIPS ? cells : []);
}

/** @param {Facts["slips"]} slips @param {boolean} areAllMarked */
function wordSlips(slips, areAllMarked) {
  if (!slips) return t("slips.looking");
  const count = slips.cells.length;
  if (count === 0) return t(slips.complete ? "slips.none" : "slips.unknown");
  return t(areAllMarked || count <= FEW_SLIPS ? "slips.marked" : "slips.many", { count });
}

/** What the check found. A board that was pasted or read from a screenshot is checked unasked. */
export function CopyCheck() {
  const session = useSession();
  const { slips } = session.known.value;
  const isDue = Boolean(session.place.value.isCopy) && canCheckCopy(session);
  useEffect(() => void (isDue && checkCopy(session)), [isDue, session.board.value]);
  if (!slips && !session.jobs.isBusy(SLOT)) return null;
  return (
    <p class="note" aria-live="polite" data-testid="slips">
      {t("slips")} {wordSlips(slips, session.current("answer") !== null)}
    </p>
  );
}
