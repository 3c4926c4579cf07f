/** @import {Grade} from "../../session/knowledge.js" */
import { Check, GitFork, LoaderCircle, MapPin, ScanSearch, Square, Telescope, WandSparkles } from "lucide";
import { t, tFor } from "../../locales/index.js";
import { isBlank, rowAndCol } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { useSession } from "../../session/context.js";
import { isSettled } from "../../session/knowledge.js";
import { Button } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { canCheckCopy, checkCopy } from "./CopyCheck.jsx";
import { countingOf, MOST_COUNTED } from "./counting.js";
import { fixingOf } from "./fixing.js";
import { compareAll, findStarts, repair } from "./studies.js";

/** @param {{count: number, exact: boolean}} total */
function wordTotal({ count, exact }) {
  if (count > MOST_COUNTED) return t("verdict.over", { count: MOST_COUNTED });
  return t(exact ? "verdict.exactly" : "verdict.atLeast", { count: Math.max(count, 2) });
}

/** How many solutions the drawing has, in one line. */
export function Verdict() {
  const session = useSession();
  const { grade, difficulty = grade?.difficulty, total } = session.known.value;
  const shown = countingOf(session).verdict();
  const fixing = fixingOf(session);
  const changes = fixing.isReady.value ? fixing.cells.value.length : 0;
  const isGood = shown === "one" || shown === "several" || shown === "some";
  const isBusy = shown === "loading" || shown === "checking";
  return (
    <p
      class={`verdict ${isGood ? "good" : ""} ${isBusy ? "busy" : ""}`}
      role="status"
      data-testid="count"
      data-count={shown}
    >
      {(isGood || isBusy) && <Icon of={isGood ? Check : LoaderCircle} />}
      <b>{shown === "several" && total ? wordTotal(total) : t(`verdict.${shown}`)}</b>
      {shown === "none" && changes > 0 && (
        <span>
          ·{" "}
          {tFor(session.board.value, fixing.removals() > 0 ? "fix.changes" : "fix.adds", { count: changes })}
        </span>
      )}
      {shown === "one" && difficulty && <span>· {t(`grade.${difficulty}`)}</span>}
    </p>
  );
}

/** For a board that has no solution. */
export function MakeSolvable() {
  const session = useSession();
  const board = session.board.value;
  if (session.known.value.count !== "none" || !board.puzzle.isRepaired || isBlank(board)) return null;
  return (
    <Button icon={WandSparkles} label={t("repair.solvable")} onClick={() => repair(session, "solvable")} />
  );
}

/** @param {Grade} grade @param {Board} board */
function wordHardest({ walk }, board) {
  const fork = walk && replay(board, walk)?.stops[Math.max(walk.moves.length - 1, 0)];
  return fork
    ? t("grade.hardest", rowAndCol(fork))
    : t(board.start ? "grade.noChoice" : "grade.noChoiceButStart");
}

/** What more a setter can ask about the board, under Look closer. */
export function Studies() {
  const session = useSession();
  const board = session.board.value;
  const { count, grade } = session.known.value;
  const counting = countingOf(session);
  if (isBlank(board)) return null;
  const isOpen = !isSettled(count);
  const offers = [
    isOpen && counting.isBusy.value && { key: "verdict.stop", icon: Square, act: counting.stop },
    isOpen &&
      !counting.isBusy.value && { key: "verdict.lookLonger", icon: Telescope, act: counting.lookLonger },
    count === "several" && { key: "compare", icon: GitFork, act: () => compareAll(session) },
    board.puzzle.isRepaired &&
      (count === "none" || count === "several") && {
        key: "repair.unique",
        icon: WandSparkles,
        act: () => repair(session, "unique"),
      },
    canCheckCopy(session) && { key: "slips.check", icon: ScanSearch, act: () => checkCopy(session) },
    // Another start can only mend a board whose start is fixed.
    (count !== "none" || board.start) && { key: "starts", icon: MapPin, act: () => findStarts(session) },
  ];
  return (
    <>
      {grade && <p class="note">{wordHardest(grade, board)}</p>}
      {offers.map(
        (each) =>
          each && (
            <Button key={each.key} icon={each.icon} label={t(each.key)} kind="quiet" onClick={each.act} />
          ),
      )}
    </>
  );
}
