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
import { useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { wordReason } from "../answer/wording.js";
import { Headline } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";

const LOOKS = {
  checking: { icon: LoaderCircle, tone: "busy" },
  none: { icon: CircleX, tone: "unsolvable" },
  one: { icon: CircleCheck, tone: "solved" },
  several: { icon: GitFork, tone: "" },
  some: { icon: CircleCheck, tone: "" },
  unknown: { icon: CircleHelp, tone: "" },
};

/** @param {Verdict["count"]} count */
const isUnsettled = (count) => count === "some" || count === "unknown";

/** What a setter can do about a verdict. @param {{count: Verdict["count"]}} props */
export function Remedies({ count }) {
  const { editor, studies, checking } = useApp();
  const board = editor.board.value;
  const unsettled = isUnsettled(count);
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

/** @param {{verdict: Verdict}} props */
function Findings({ verdict: { count, reason, difficulty } }) {
  const { editor, checking } = useApp();
  if (reason) return wordReason(reason, editor.board.value);
  if (difficulty) return t(`verdict.${difficulty}`);
  return isUnsettled(count) ? t(checking.busy.value ? "search.running" : `verdict.${count}.note`) : null;
}

/** How many solutions the drawing has. */
export function VerdictCard() {
  const { checking, solving, solverState } = useApp();
  const verdict = checking.verdict.value;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const outranked = solving.searching.value || solving.answer.value?.status === "unsolvable";
  if (outranked || (!verdict && solverState.value.phase !== "ready")) return null;
  const count = verdict?.count ?? "checking";
  return (
    <section
      ref={card}
      class={`card brief verdict ${LOOKS[count].tone}`}
      // It keeps its height while it checks, or it would flap at every stroke.
      style={{ minHeight: `${verdict ? 0 : (card.current?.offsetHeight ?? 0)}px` }}
      data-testid="verdict"
    >
      <Headline icon={LOOKS[count].icon} title={t(`verdict.${count}`)}>
        {verdict && <Findings verdict={verdict} />}
      </Headline>
      {verdict && <Remedies count={verdict.count} />}
    </section>
  );
}
