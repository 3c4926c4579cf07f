/** @import {Verdict} from "../../app/verdict.js" */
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
} from "lucide-preact";
import { useRef } from "preact/hooks";
import { isUnsettled } from "../../app/verdict.js";
import { t } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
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
  blank: { icon: Pencil, tone: "" },
};

/** What a setter can do about a verdict. @param {{count: Verdict["count"]}} props */
export function Remedies({ count }) {
  const { editor, studies, counting } = useApp();
  const board = editor.board.value;
  const unsettled = isUnsettled(count);
  // Another start can only mend a board whose start is fixed.
  const startsMatter = count === "none" ? board.start !== null : count !== "unknown";
  if (isBlank(board)) return null;
  if (unsettled && counting.busy.value)
    return <Button icon={Square} label={t("verdict.stop")} onClick={counting.stop} />;
  return (
    <div class="row wrap actions">
      {unsettled && <Button icon={Telescope} label={t("verdict.lookLonger")} onClick={counting.lookLonger} />}
      {count === "none" && (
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
function Findings({ verdict: { count, reason, difficulty, failed } }) {
  const { editor, counting } = useApp();
  if (reason) return wordReason(reason, editor.board.value);
  if (difficulty) return t(`verdict.${difficulty}`);
  if (!isUnsettled(count)) return null;
  return t(counting.busy.value ? "search.running" : failed ? "solver.broken" : `verdict.${count}.note`);
}

/** How many solutions the drawing has. */
export function VerdictCard() {
  const { counting, solving, editor } = useApp();
  const verdict = counting.verdict.value;
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  const outranked = solving.searching.value || solving.answer.value?.status === "unsolvable";
  if (outranked || (!verdict && !counting.idle.value)) return null;
  const count = verdict && isBlank(editor.board.value) ? "blank" : (verdict?.count ?? "checking");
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
