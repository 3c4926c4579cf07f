/** @import {Attempt} from "../../session/activity.js" */
/** @import {Answering, Searching} from "./solving.js" */
import { Check, CircleHelp, CircleX, RotateCw, Square, Telescope, TriangleAlert } from "lucide";
import { Moves } from "../../board/Moves.jsx";
import { Player } from "../../board/Player.jsx";
import { playbackOf } from "../../board/playback.js";
import { marked } from "../../board/Shapes.jsx";
import { wordReason } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { countOpen, isLarge } from "../../model/board.js";
import { isTouchScreen } from "../../platform/motion.js";
import { routeIn, solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { Headline, ProgressBar, Stopwatch } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { solve } from "./solving.js";
import { wordAttempt, wordSolution } from "./wording.js";

/** @param {{stage: "start" | "crash", detail: string, retry: () => void}} props */
export function FailureCard({ stage, detail, retry }) {
  const canRun = typeof WebAssembly === "object";
  return (
    <section class="card failed">
      <Headline icon={TriangleAlert} title={t(`failed.${stage}`)}>
        {!canRun && t("failed.noWasm")} {t("failed.note")}
      </Headline>
      <details>
        <summary>{t("failed.details")}</summary>
        <pre>{detail}</pre>
      </details>
      {canRun && <Button icon={RotateCw} label={t("failed.retry")} onClick={retry} />}
    </section>
  );
}

/** @param {{activity: Searching}} props */
function SearchCard({ activity }) {
  const state = useSession().solverState.value;
  const loading = state.phase === "loading";
  const best = solutionIn(activity);
  // With a walk in hand, the share says nothing about how far the proof has come.
  const share = best ? null : activity.settled;
  return (
    <section class="card searching">
      <div class="row">
        <h2>
          <span role="status">{t(loading ? "search.loading" : "search.running")}</span>
        </h2>
        <Stopwatch key={loading} />
        <Button icon={Square} label={t("stop")} onClick={() => activity.stop?.()} />
      </div>
      <ProgressBar share={loading ? (state.share ?? null) : share} />
      {share !== null && <p>{t("search.settled", { percent: Math.floor(share * 100) })}</p>}
      {best && <p>{t("search.best", { count: best.walk.moves.length })}</p>}
    </section>
  );
}

/** @param {{activity: Answering, children?: ComponentChildren}} props */
function AnswerCard({ activity: { answer, resume }, children }) {
  const session = useSession();
  const board = session.board.value;
  const { status } = answer;
  if (status === "failed") return <FailureCard {...answer} retry={() => solve(session)} />;
  const attempt = status === "unsolvable" && answer.attempt;
  if (status !== "solved")
    return (
      <section class={`card ${status}`} data-testid="result" data-status={status}>
        <Headline icon={status === "unsolvable" ? CircleX : CircleHelp} title={t(status)}>
          {answer.reason ? wordReason(answer.reason, board) : t("unknown.stopped")}{" "}
          {resume && t("unknown.rests")}
          {attempt && (
            <b class="attempt" data-testid="attempt">
              {wordAttempt(attempt, board)}
            </b>
          )}
        </Headline>
        {attempt && <Player playback={playbackOf(attempt.route)} />}
        {children}
      </section>
    );
  const { start, moves } = answer.route.walk;
  return (
    <section class="card solved" data-testid="result" data-status="solved" data-start={start.join(",")}>
      <Headline icon={Check} title={tFor(board, "solved", { count: moves.length })}>
        {wordSolution(answer, board, session.known.value)}
      </Headline>
      {resume && <Button icon={Telescope} label={t("solved.keepLooking")} onClick={resume} />}
      {isLarge(board) ? (
        <p hidden data-testid="moves">
          {moves}
        </p>
      ) : (
        <Moves board={board} route={answer.route} />
      )}
      {children}
    </section>
  );
}

/** On a touch screen a solved board is locked, so that a stray finger does not erase the answer.
 * @param {Searching | Answering} activity */
const locksDrawing = (activity) => solutionIn(activity) !== null && isTouchScreen();

/** @type {View<Searching>} */
export const SEARCH_VIEW = {
  Card: SearchCard,
  locksDrawing,
  scene(activity, scene) {
    const route = solutionIn(activity);
    return route ? { board: scene.board, route } : { ...scene, under: [] };
  },
};

/** @param {{reason: Reason, attempt?: Attempt | null}} answer @param {Board} board @returns {Shape[]} */
function noSolutionShapes({ reason, attempt }, board) {
  // Half of the board would be framed for its colour, which the floor shows anyway.
  const named = marked(reason.kind === "colours" ? [] : reason.cells);
  // Where most cells are left they are plain to see, and crosses would drown the reason's marks.
  const left = attempt && 2 * attempt.left.length <= countOpen(board) ? attempt.left : [];
  return [...named, { kind: "badges", glyph: "missed", cells: left }];
}

/** @type {View<Answering>} */
export const ANSWER_VIEW = {
  Card: AnswerCard,
  locksDrawing,
  scene(activity, scene) {
    const [{ answer }, route] = [activity, routeIn(activity)];
    const signs = answer.status === "unsolvable" ? noSolutionShapes(answer, scene.board) : [];
    if (!route) return { ...scene, under: [...(scene.under ?? []), ...signs] };
    // The keyboard's cursor stays, but not a player's legal moves.
    const over = scene.route ? [] : (scene.over ?? []);
    const { board, focus } = scene;
    return {
      board,
      focus,
      route,
      position: playbackOf(route).position,
      over: [...signs, ...(scene.under ?? []), ...over],
    };
  },
};
