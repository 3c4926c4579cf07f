/** @import {Verdict} from "../../app/verdict.js" */
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  GitFork,
  LoaderCircle,
  MapPin,
  Square,
  Telescope,
  WandSparkles,
} from "lucide-preact";
import { t } from "../../locales/index.js";
import { wordReason } from "../answer/wording.js";
import { Headline } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";

const LOOKS = {
  none: { icon: CircleX, tone: "unsolvable" },
  one: { icon: CircleCheck, tone: "solved" },
  several: { icon: GitFork, tone: "" },
  some: { icon: CircleCheck, tone: "" },
  unknown: { icon: CircleHelp, tone: "" },
};

/** What a setter can do about a verdict. @param {{count: Verdict["count"]}} props */
export function Remedies({ count }) {
  const { editor, studies, checking } = useApp();
  const board = editor.board.value;
  const unsettled = count === "some" || count === "unknown";
  // Another start can only mend a board whose start is fixed.
  const startsMatter = count === "none" ? board.start !== null : count !== "unknown";
  if (unsettled && checking.busy.value)
    return <Button icon={Square} label={t("verdict.stop")} onClick={checking.stop} />;
  return (
    <div class="row wrap actions">
      {unsettled && <Button icon={Telescope} label={t("verdict.lookLonger")} onClick={checking.lookLonger} />}
      {(count === "none" || count === "unknown") && (
        <Button icon={WandSparkles} label={t("repair.solvable")} onClick={() => studies.repair("solvable")} />
      )}
      {(count === "none" || count === "several") && (
        <Button icon={WandSparkles} label={t("repair.unique")} onClick={() => studies.repair("unique")} />
      )}
      {count === "several" && <Button icon={GitFork} label={t("compare")} onClick={studies.listSolutions} />}
      {startsMatter && <Button icon={MapPin} label={t("starts")} onClick={studies.findStarts} />}
    </div>
  );
}

/** How many solutions the drawing has. */
export function VerdictCard() {
  const { editor, checking, solving, solverState } = useApp();
  const verdict = checking.verdict.value;
  const { phase } = solverState.value;
  const outranked = solving.searching.value || solving.answer.value?.status === "unsolvable";
  if (outranked || (!verdict && phase === "failed")) return null;
  if (!verdict)
    return (
      <section class="card brief busy" data-testid="verdict" data-count="checking">
        <Headline icon={LoaderCircle} title={t("verdict.checking")} />
      </section>
    );
  const { count, reason, difficulty } = verdict;
  const unsettled = count === "some" || count === "unknown";
  const note = unsettled && t(checking.busy.value ? "search.running" : `verdict.${count}.note`);
  return (
    <section class={`card brief ${LOOKS[count].tone}`} data-testid="verdict" data-count={count}>
      <Headline icon={LOOKS[count].icon} title={t(`verdict.${count}`)}>
        {reason ? wordReason(reason, editor.board.value) : difficulty ? t(`verdict.${difficulty}`) : note}
      </Headline>
      <Remedies count={count} />
    </section>
  );
}
