/** @import {Failure, NoSolution, Search, Solution} from "../../app/solving.js" */
import { useSignal } from "@preact/signals";
import { CircleCheck, CircleHelp, CircleX, RotateCw, Telescope, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { Headline, ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { Remedies } from "../edit/VerdictCard.jsx";
import { Loading } from "./Loading.jsx";
import { Moves } from "./Moves.jsx";
import { Player } from "./Player.jsx";
import { wordReason, wordSolution } from "./wording.js";

function Stopwatch() {
  const seconds = useSignal(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => (seconds.value = Math.floor((performance.now() - began) / 1000)), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="counter" role="timer">
      {t("search.seconds", { count: seconds.value })}
    </span>
  );
}

/** @param {{search: Search}} props */
function SearchCard({ search: { settled, route } }) {
  const loading = useApp().solverState.value.phase === "loading";
  // With a walk in hand, the share says nothing about how far the proof has come.
  const share = route ? null : settled;
  return (
    <section class="card searching">
      <h2>
        <span role="status">{t(loading ? "search.loading" : "search.running")}</span>
        <Stopwatch key={loading} />
      </h2>
      {loading ? <Loading /> : <ProgressBar share={share} />}
      {share !== null && <p>{t("search.settled", { percent: Math.floor(share * 100) })}</p>}
      {route && <p>{t("search.best", { count: route.walk.moves.length })}</p>}
    </section>
  );
}

/** @param {{solution: Solution}} props */
function SolutionCard({ solution }) {
  const { editor, solving } = useApp();
  const board = editor.board.value;
  const { start, moves } = solution.route.walk;
  return (
    <section class="card solved" data-testid="result" data-status="solved" data-start={start.join(",")}>
      <Headline icon={CircleCheck} title={t(`solved.${board.puzzle}`, { count: moves.length })}>
        {wordSolution(solution, board)}
      </Headline>
      {solution.paused && (
        <Button icon={Telescope} label={t("solved.keepLooking")} onClick={solving.keepLooking} />
      )}
      {moves && <Player total={moves.length} />}
      <Moves moves={moves} />
    </section>
  );
}

/** @param {{answer: NoSolution}} props */
function NoSolutionCard({ answer: { status, reason } }) {
  const { editor } = useApp();
  const board = editor.board.value;
  return (
    <section class={`card ${status}`} data-testid="result" data-status={status}>
      <Headline icon={status === "unsolvable" ? CircleX : CircleHelp} title={t(status)}>
        {reason ? wordReason(reason, board) : t("unknown.stopped")}
      </Headline>
      {status === "unsolvable" && editor.mode.value === "edit" && <Remedies count="none" />}
    </section>
  );
}

/** @param {{stage: Failure["stage"], detail: string, retry: () => void}} props */
function FailureCard({ stage, detail, retry }) {
  return (
    <section class="card failed">
      <Headline icon={TriangleAlert} title={t(`failed.${stage}`)}>
        {t("failed.note")}
      </Headline>
      <details>
        <summary>{t("failed.details")}</summary>
        <pre>{detail}</pre>
      </details>
      <Button icon={RotateCw} label={t("failed.retry")} onClick={retry} />
    </section>
  );
}

export function AnswerCard() {
  const { solving, solverState, startSolver } = useApp();
  const answer = solving.answer.value;
  if (!answer) {
    const state = solverState.value;
    return state.phase === "failed" ? (
      <FailureCard stage="start" detail={state.detail} retry={startSolver} />
    ) : null;
  }
  if (answer.status === "searching") return <SearchCard search={answer} />;
  if (answer.status === "solved") return <SolutionCard solution={answer} />;
  if (answer.status === "failed") return <FailureCard {...answer} retry={solving.solve} />;
  return <NoSolutionCard answer={answer} />;
}
