/** @import {ComponentChildren} from "preact" */
import { CircleHelp } from "lucide";
import { Stage } from "../board/Stage.jsx";
import { gameNames } from "../board/wording.js";
import { Pager } from "../features/open/index.jsx";
import { SolverStatus } from "../features/solve/index.jsx";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { isLocked, VIEWS } from "../session/views.js";
import { Button } from "../ui/controls.jsx";
import { OfSeries } from "./levels.jsx";
import { MainBar } from "./MainBar.jsx";
import { MODES } from "./modes.jsx";
import { StorageWarning } from "./Notices.jsx";
import { Toolbar } from "./Toolbar.jsx";

export function Board() {
  const session = useSession();
  const [mode, activity] = [session.mode.value, session.activity.value];
  const parts = MODES[mode];
  const view = activity && VIEWS[activity.kind];
  const scene = parts.scene(session);
  // A stroke in progress shows its own board, to which nothing that is known applies.
  const isDrawing = scene.board !== session.board.value;
  return (
    <Stage
      scene={view && !isDrawing ? view.scene(activity, scene, session) : scene}
      input={isLocked(session) ? {} : parts.input(session)}
      viewport={session.viewport}
      label={t(`stage.${mode}`)}
    >
      <p class="unseen" role="status" data-testid="narrator">
        {parts.narration(session)}
      </p>
    </Stage>
  );
}

/** The game's name, and what to do. */
function Guide() {
  const session = useSession();
  const mode = session.mode.value;
  return (
    <div class={`row guide guide-${mode}`} data-testid="guide">
      <p>
        <b>{gameNames(session.board.value)}</b>{" "}
        {mode === "edit" && isLocked(session) ? t("guide.locked") : MODES[mode].guide(session)}
      </p>
      <Button
        icon={CircleHelp}
        label={t("help.title")}
        text="wide"
        kind="quiet push"
        onClick={() => session.showDialog("help")}
      />
    </div>
  );
}

/** One card: the activity's, or else the mode's. */
function Card() {
  const session = useSession();
  const { Card: ModeCard, NextSteps } = MODES[session.mode.value];
  const activity = session.activity.value;
  const view = activity && VIEWS[activity.kind];
  const isPlayingAlone = session.desk.entry.value.series && !activity;
  const saysSolverState =
    activity?.kind === "search" || (activity?.kind === "answer" && activity.answer.status === "failed");
  return (
    <>
      {view ? (
        <view.Card activity={activity}>
          <NextSteps />
        </view.Card>
      ) : (
        <ModeCard />
      )}
      {!saysSolverState && !isPlayingAlone && <SolverStatus />}
    </>
  );
}

function Aside() {
  const { Aside: ModeAside } = MODES[useSession().mode.value];
  return <ModeAside />;
}

/** @param {{children: ComponentChildren}} props */
export function Desk({ children }) {
  return (
    <main class="workspace">
      <Toolbar />
      <Board />
      <div class="panel">
        <Guide />
        <MainBar />
        <StorageWarning />
        <Pager />
        <OfSeries part="Banner" />
        <OfSeries part="Boast" />
        <Card />
        <Aside />
        {children}
      </div>
    </main>
  );
}
