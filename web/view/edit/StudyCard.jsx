/** @import {Comparison, Proposal, Starts} from "../../app/studies.js" */
import {
  ArrowLeft,
  ArrowRight,
  Check,
  CircleHelp,
  GitFork,
  MapPin,
  Square,
  WandSparkles,
} from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Headline, ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";

function Done() {
  return <Button label={t("study.done")} onClick={useApp().studies.close} />;
}

/** @param {{study: Proposal}} props */
function ProposalBody({ study: { goal, changed, board } }) {
  const { studies } = useApp();
  return (
    <>
      <Headline icon={WandSparkles} title={t("repair.title", { count: changed.length })}>
        {t(`repair.${goal}.note`)} {t(`repair.legend.${board.puzzle}`)}
      </Headline>
      <div class="row">
        <Button icon={Check} label={t("repair.accept")} kind="primary" onClick={studies.accept} />
        <Button label={t("repair.decline")} onClick={studies.close} />
      </div>
    </>
  );
}

/** @param {{study: Starts}} props */
function StartsBody({ study: { good, undecided } }) {
  const { puzzle, start } = useApp().editor.board.value;
  const none = undecided.length > 0 ? "starts.noneYet" : "starts.none";
  return (
    <>
      <Headline icon={MapPin} title={t(good.length > 0 ? "starts.title" : none, { count: good.length })}>
        {good.length > 0 && t(puzzle === "frog" && start?.facing ? "starts.note.facing" : "starts.note")}{" "}
        {undecided.length > 0 && t("starts.undecided", { count: undecided.length })}
      </Headline>
      <Done />
    </>
  );
}

/** @param {{study: Comparison}} props */
function ComparisonBody({ study }) {
  const { studies } = useApp();
  const { walks, complete, at, rival, shared } = study;
  const parting = shared < 0 ? "compare.apart" : shared === 0 ? "compare.atOnce" : "compare.after";
  /** @param {number} steps */
  const turn = (steps) => studies.compare(study, (at + steps + walks.length) % walks.length);
  return (
    <>
      <Headline
        icon={GitFork}
        title={t(complete ? "compare.title" : "compare.titleOpen", { number: at + 1, total: walks.length })}
      >
        {t(parting, { rival: rival + 1, count: shared })}
      </Headline>
      <div class="row wrap">
        <Button icon={ArrowLeft} label={t("compare.previous")} text="never" onClick={() => turn(-1)} />
        <Button icon={ArrowRight} label={t("compare.next")} onClick={() => turn(1)} />
        <Done />
      </div>
    </>
  );
}

function Body() {
  const { studies } = useApp();
  const study = studies.study.value;
  if (study?.kind === "proposal") return <ProposalBody study={study} />;
  if (study?.kind === "starts") return <StartsBody study={study} />;
  if (study?.kind === "comparison") return <ComparisonBody study={study} />;
  if (study)
    return (
      <>
        <Headline icon={CircleHelp} title={t("setback")}>
          {t(study.cause === "solver" ? "solver.broken" : `setback.${study.cause}`)}
        </Headline>
        <Done />
      </>
    );
  return (
    <>
      <Headline title={t("search.running")} />
      <ProgressBar share={studies.settled.value} />
      <Button icon={Square} label={t("stop")} onClick={studies.close} />
    </>
  );
}

/** What the setter asked for, or the work on it. */
export function StudyCard() {
  // On a phone, its button may have been far below the board that it marks.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  return (
    <section class="card brief study" data-testid="study">
      <Body />
    </section>
  );
}
