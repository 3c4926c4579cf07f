/** @import {Facts} from "../../session/knowledge.js" */
import { useEffect } from "preact/hooks";
import { pointed } from "../../board/Shapes.jsx";
import { keyFor, t } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
import { directionTo } from "../../model/walks.js";
import { toWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { isPlainCopy } from "./fixing.js";

const SLOT = "slips";
const SECONDS = 8;
/** Nobody copies a larger board. */
const MOST_CELLS = 20_000;
/** More would only clutter the board. */
const [FEW_SLIPS, FEW_MOVES] = [12, 3];
/** Among more cells, lines lead to the marks. */
const HARD_TO_SEARCH = 400;

/** Whether the board has no solution, and has not been searched for slips yet.
 * @param {Session} session */
export function canCheckCopy({ board: { value: board }, known, jobs }) {
  const { count, slips } = known.value;
  const isFit = board.puzzle.isRepaired && board.cells.length <= MOST_CELLS && !isBlank(board);
  return Boolean(count === "none" && isFit && !slips && !jobs.isBusy(SLOT));
}

/** Looks for a cell that may have been copied wrongly, or one place off.
 * @param {Session} session */
export async function checkCopy({ board: { value: board }, jobs, learn }) {
  /** @type {Facts["slips"]} */
  const slips = await jobs
    .ask(
      { op: "slips", board: toWire(board), time_limit: SECONDS },
      { scope: "board", slot: SLOT, unasked: true },
    )
    .catch(() => ({ cells: [], moves: [], complete: false }));
  learn(board, { slips });
}

/** The first few that were found, single cells before moves.
 * @param {Facts["slips"]} slips */
function shownOf(slips) {
  const cells = slips?.cells.slice(0, FEW_SLIPS) ?? [];
  return { cells, moves: slips?.moves.slice(0, Math.max(FEW_MOVES - cells.length, 0)) ?? [] };
}

/** @param {Session} session @returns {Shape[]} */
export function slipMarks({ known, board }) {
  const { cells, moves } = shownOf(known.value.slips);
  const marked = [...cells, ...moves.map(([from]) => from)];
  return [
    {
      kind: "crosshairs",
      cells: marked.length <= FEW_MOVES && board.value.cells.length > HARD_TO_SEARCH ? marked : [],
    },
    ...pointed(marked),
    ...moves.map(
      ([from, to]) =>
        /** @type {const} */ ({
          kind: "pointer",
          glyph: "arrow",
          from,
          direction: String(directionTo(from, to)),
        }),
    ),
  ];
}

/** @param {NonNullable<Facts["slips"]>} slips */
function wordSlips(slips) {
  const { cells, moves } = shownOf(slips);
  const count = cells.length + new Set(moves.map(([from]) => String(from))).size;
  if (count === 0) return t(slips.complete ? "slips.none" : "slips.unknown");
  return `${t("slips.marked", { count })} ${moves.length > 0 ? t("slips.moved") : ""}`;
}

/** What the check found. A board that was pasted or read from a screenshot is checked unasked. */
export function CopyCheck() {
  const session = useSession();
  const { slips } = session.known.value;
  const isDue = isPlainCopy(session) && canCheckCopy(session);
  useEffect(() => void (isDue && canCheckCopy(session) && checkCopy(session)), [isDue, session.board.value]);
  if (!slips && !session.jobs.isBusy(SLOT)) return null;
  const otherRules = keyFor(session.board.value, "slips.otherRules");
  return (
    <div class="note" aria-live="polite" data-testid="slips">
      <p>
        {t("slips")} {slips ? wordSlips(slips) : t("slips.looking")}
      </p>
      {!slips && <ProgressBar share={null} />}
      {slips && otherRules && <small>{t(otherRules)}</small>}
    </div>
  );
}
