/** @import {ComponentChildren} from "preact" */
/** @import {Answering, Searching} from "../../session/activity.js" */
/** @import {View} from "../../session/views.js" */
import { CircleCheck, CircleHelp, CircleX, RotateCw, Telescope, TriangleAlert } from "lucide";
import { Moves } from "../../board/Moves.jsx";
import { playbackOf } from "../../board/playback.js";
import { marked, pointed } from "../../board/Shapes.jsx";
import { wordReason } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { VIEWS } from "../../session/views.js";
import { Headline, ProgressBar, Stopwatch } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { isOpenQuestion, solve } from "./solving.js";
import { wordSolution } from "./wording.js";

export { isOpenQuestion, solve };

/** @param {{stage: "start" | "crash", detail: string, retry: () => void}} props */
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

/** Shows that the solver is on its way, with the share that has arrived where that is known, or that it failed. */
export function SolverStatus() {
  const { solverState, startSolver } = useSession();
  const state = solverState.value;
  if (state.phase === "failed")
    return <FailureCard stage="start" detail={state.detail} retry={startSolver} />;
  if (state.phase !== "loading") return null;
  return (
    <div class="loading" data-testid="loading">
      <ProgressBar share={state.share ?? null} />
      <small>{t("loading")}</small>
    </div>
  );
}

/** @param {{activity: Searching}} props */
function SearchCard({ activity: { settled, route } }) {
  const loading = useSession().solverState.value.phase === "loading";
  // With a walk in hand, the share says nothing about how far the proof has come.
  const share = route ? null : settled;
  return (
    <section class="card searching">
      <h2>
        <span role="status">{t(loading ? "search.loading" : "search.running")}</span>
        <Stopwatch key={loading} />
      </h2>
      {loading ? <SolverStatus /> : <ProgressBar share={share} />}
      {share !== null && <p>{t("search.settled", { percent: Math.floor(share * 100) })}</p>}
      {route && <p>{t("search.best", { count: route.walk.moves.length })}</p>}
    </section>
  );
}

/** @param {{activity: Answering, children?: ComponentChildren}} props  The children are the mode's next steps. */
function AnswerCard({ activity: { answer, resume }, children }) {
  const session = useSession();
  const board = session.board.value;
  const { status } = answer;
  if (status === "failed") return <FailureCard {...answer} retry={() => solve(session)} />;
  if (status !== "solved")
    return (
      <section class={`card ${status}`} data-testid="result" data-status={status}>
        <Headline icon={status === "unsolvable" ? CircleX : CircleHelp} title={t(status)}>
          {answer.reason ? wordReason(answer.reason, board) : t("unknown.stopped")}
        </Headline>
        {children}
      </section>
    );
  const { start, moves } = answer.route.walk;
  return (
    <section class="card solved" data-testid="result" data-status="solved" data-start={start.join(",")}>
      <Headline icon={CircleCheck} title={tFor(board.puzzle, "solved", { count: moves.length })}>
        {wordSolution(answer, board, session.known.value)}
      </Headline>
      {resume && <Button icon={Telescope} label={t("solved.keepLooking")} onClick={resume} />}
      <Moves board={board} route={answer.route} />
      {children}
    </section>
  );
}

/** A finger brushes the screen on its way to the game and back. @param {string} mode */
const isBrushed = (mode) => mode === "edit" && matchMedia("(pointer: coarse)").matches;

/** @type {View<Searching>} */
VIEWS.search = {
  Card: SearchCard,
  locksBoard: ({ route }, mode) => route !== null && isBrushed(mode),
  scene: ({ route }, scene) => (route ? { board: scene.board, route } : { ...scene, under: [] }),
};

/** @type {View<Answering>} */
VIEWS.answer = {
  Card: AnswerCard,
  locksBoard: ({ answer }, mode) => answer.status === "solved" && isBrushed(mode),
  scene({ answer }, scene, { mode, known }) {
    if (answer.status === "unsolvable")
      return { ...scene, under: [...marked(answer.reason.cells), ...pointed(known.value.slips?.cells)] };
    if (answer.status !== "solved") return scene;
    const shown = { route: answer.route, position: playbackOf(answer.route).position };
    // The keyboard's cursor stays, but not a player's legal moves.
    return mode.value === "edit" ? { ...scene, ...shown } : { board: scene.board, ...shown };
  },
};
