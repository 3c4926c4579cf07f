/** @import {ComponentChildren} from "preact" */
/** @import {Board} from "../../model/board.js" */
/** @import {Grade} from "../../session/knowledge.js" */
/** @import {Session} from "../../session/session.js" */
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  GitFork,
  LoaderCircle,
  MapPin,
  Pencil,
  Square,
  Telescope,
  WandSparkles,
} from "lucide";
import { useRef } from "preact/hooks";
import { marked, pointed } from "../../board/Shapes.jsx";
import { wordReason } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { isBlank, place } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { useSession } from "../../session/context.js";
import { isSettled } from "../../session/knowledge.js";
import { Headline } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { CopyCheck, FEW_SLIPS } from "./CopyCheck.jsx";
import { countingOf } from "./counting.js";

export { CopyCheck, countingOf };

const LOOKS = {
  checking: { icon: LoaderCircle, tone: "" },
  none: { icon: CircleX, tone: "unsolvable" },
  one: { icon: CircleCheck, tone: "solved" },
  several: { icon: GitFork, tone: "" },
  some: { icon: CircleCheck, tone: "" },
  unknown: { icon: CircleHelp, tone: "" },
  blank: { icon: Pencil, tone: "" },
};

/** What a setter can do about the count. @param {{children?: ComponentChildren}} props  Other features' buttons. */
export function Remedies({ children }) {
  const session = useSession();
  const board = session.board.value;
  const { count } = session.known.value;
  const counting = countingOf(session);
  if (!count || isBlank(board)) return null;
  const unsettled = !isSettled(count);
  // Another start can only mend a board whose start is fixed.
  const startsMatter = count === "none" ? board.start !== null : count !== "unknown";
  const repairs = board.puzzle.isRepaired;

  /** @param {(studies: typeof import("./StudyCard.jsx")) => unknown} begin */
  const study = (begin) => async () => {
    const studies = await session.load(import("./StudyCard.jsx"));
    if (studies && session.board.value === board) begin(studies);
  };

  if (unsettled && counting.isBusy.value)
    return <Button icon={Square} label={t("verdict.stop")} onClick={counting.stop} />;
  return (
    <div class="row wrap actions">
      {children}
      {unsettled && <Button icon={Telescope} label={t("verdict.lookLonger")} onClick={counting.lookLonger} />}
      {repairs && count === "none" && (
        <Button
          icon={WandSparkles}
          label={t("repair.solvable")}
          onClick={study(({ repair }) => repair(session, "solvable"))}
        />
      )}
      {repairs && (count === "none" || count === "several") && (
        <Button
          icon={WandSparkles}
          label={t("repair.unique")}
          onClick={study(({ repair }) => repair(session, "unique"))}
        />
      )}
      {count === "several" && (
        <Button
          icon={GitFork}
          label={t("compare")}
          onClick={study(({ compareAll }) => compareAll(session))}
        />
      )}
      {startsMatter && (
        <Button icon={MapPin} label={t("starts")} onClick={study(({ findStarts }) => findStarts(session))} />
      )}
    </div>
  );
}

/** @param {Grade} grade @param {Board} board */
function wordGrade({ difficulty, hardest, exact, walk }, board) {
  const fork = walk && replay(board, walk)?.stops[Math.max(walk.moves.length - 1, 0)];
  const detail = fork
    ? t(exact ? "grade.hardest" : "grade.hardestAtLeast", { count: hardest, ...place(fork) })
    : t(board.start ? "grade.noChoice" : "grade.noChoiceButStart");
  return `${t(`difficulty.${difficulty}`)} ${detail}`;
}

/** @param {Session} session */
function wordFindings(session) {
  const { count, answer, grade, countFailed } = session.known.value;
  if (answer?.status === "unsolvable") return wordReason(answer.reason, session.board.value);
  if (grade) return wordGrade(grade, session.board.value);
  if (!count || isSettled(count)) return "";
  return t(
    countingOf(session).isBusy.value
      ? "search.running"
      : countFailed
        ? "solver.broken"
        : `verdict.${count}.note`,
  );
}

/** How many solutions the drawing has. @param {{children?: ComponentChildren}} props */
export function VerdictCard({ children }) {
  const session = useSession();
  const { count } = session.known.value;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  if (!count && session.solverState.value.phase !== "ready") return null;
  const shown = count && isBlank(session.board.value) ? "blank" : (count ?? "checking");
  return (
    <section
      ref={card}
      class={`card brief verdict ${LOOKS[shown].tone}`}
      // It keeps its height while it checks, or it would flap at every stroke.
      style={{ minHeight: `${count ? 0 : (card.current?.offsetHeight ?? 0)}px` }}
      data-testid="verdict"
    >
      <Headline icon={LOOKS[shown].icon} title={t(`verdict.${shown}`)}>
        {wordFindings(session)}
      </Headline>
      <CopyCheck />
      <Remedies>{children}</Remedies>
    </section>
  );
}

/** The cells that the verdict's reason names. @param {Session} session */
export function verdictMarks({
  known: {
    value: { answer, slips },
  },
}) {
  const few = slips && slips.cells.length <= FEW_SLIPS ? slips.cells : [];
  return [...marked(answer?.status === "unsolvable" ? answer.reason.cells : []), ...pointed(few)];
}
