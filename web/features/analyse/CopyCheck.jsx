/** @import {Facts} from "../../session/knowledge.js" */
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
import { toWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";

const SECONDS = 8;
/** Nobody copies a larger board. */
const MOST_CELLS = 2500;
/** More would only clutter a drawing that is half done. */
export const FEW_SLIPS = 12;

/** @param {Facts["slips"]} slips @param {boolean} isMarked */
function wordSlips(slips, isMarked) {
  if (!slips) return "";
  const count = slips.cells.length;
  if (count === 0) return slips.complete ? t("slips.none") : "";
  return t(isMarked || count <= FEW_SLIPS ? "slips.marked" : "slips.many", { count });
}

/** On a board with no solution: which single cell may have been copied wrongly. */
export function CopyCheck() {
  const {
    board: { value: board },
    known,
    activity,
    jobs,
    learn,
  } = useSession();
  const { count, slips } = known.value;
  const applies =
    count === "none" && board.puzzle.suggestedSides && board.cells.length <= MOST_CELLS && !isBlank(board);
  useEffect(() => {
    if (!applies || slips) return;
    jobs
      .ask(
        { op: "slips", board: toWire(board), time_limit: SECONDS },
        { scope: "board", slot: "slips", unasked: true },
      )
      .then(
        (/** @type {Facts["slips"]} */ found) => learn(board, { slips: found }),
        () => {},
      );
  }, [board, applies]);
  if (!applies) return null;
  return (
    <p class="copy-check" aria-live="polite" data-testid="slips">
      {t("slips")} {wordSlips(slips, activity.value?.kind === "answer")}
    </p>
  );
}
