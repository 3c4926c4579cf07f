// Drawing a board and solving it.

import { ChevronDown, Eraser, Eye, Footprints, LoaderCircle, Play } from "lucide";
import { gameName, gameRule } from "../../board/wording.js";
import { ZoomButtons } from "../../board/Zoom.jsx";
import { CopyCheck, slipMarks } from "../../features/analyse/CopyCheck.jsx";
import { FixButton, FixNote } from "../../features/analyse/Fix.jsx";
import { fixingOf } from "../../features/analyse/fixing.js";
import { MakeSolvable, Studies, Verdict } from "../../features/analyse/Verdict.jsx";
import { editingOf } from "../../features/edit/editing.js";
import { guide, narration, Tools } from "../../features/edit/Tools.jsx";
import { WhyButton } from "../../features/hint/Explanation.jsx";
import { Canvas } from "../../features/large/Canvas.jsx";
import { LargeSteps, useCutOffWarning } from "../../features/large/Extras.jsx";
import { Pager } from "../../features/open/Pager.jsx";
import { FromBeginning, ScreenshotButton } from "../../features/screenshot/Dialog.jsx";
import { FailureCard } from "../../features/solve/Cards.jsx";
import { solve } from "../../features/solve/solving.js";
import { t } from "../../locales/index.js";
import { isLarge, isUndrawn, MAX_SIDE } from "../../model/board.js";
import { isTouchScreen } from "../../platform/motion.js";
import { solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { OVERSIZED } from "../../session/oversized.js";
import { Button, UndoButton } from "../../ui/controls.jsx";
import { viewOf } from "../activities.js";
import { openLearn } from "../learn/Learn.jsx";
import { ActivityCard, Board } from "../parts.jsx";
import "./draw.css";

/** @param {Session} session */
const isLocked = ({ activity: { value } }) => Boolean(value && viewOf(value).locksDrawing(value));

function Title() {
  const { board, showDialog } = useSession();
  return (
    <h2 class="title">
      <Button
        icon={ChevronDown}
        label={gameName(board.value)}
        kind="quiet chooser"
        onClick={() => showDialog("game")}
      />
    </h2>
  );
}

function Toolbar() {
  const session = useSession();
  const { rows, cols } = session.board.value;
  const undoing = session.dialog.value ? null : session.undoing();
  return (
    <div class="toolbar row">
      <Tools isLocked={isLocked(session)} />
      <UndoButton of={undoing} text="never" kind="quiet push" />
      <Button
        icon={Eraser}
        label={t("edit.clear")}
        text="wide"
        kind="quiet"
        disabled={isUndrawn(session.board.value)}
        onClick={session.clear}
      />
      <Button
        icon={ChevronDown}
        label={t("size", { rows, cols })}
        name={t("board.menu", { rows, cols })}
        kind="quiet chooser"
        onClick={() => session.showDialog("size")}
      />
    </div>
  );
}

/** It stays in place whatever it leads to, so that a second click does no harm. */
function SolveButton() {
  const session = useSession();
  const isSearching = session.current("search") !== null;
  return (
    <Button
      icon={isSearching ? LoaderCircle : undefined}
      label={t("solve")}
      kind="primary"
      disabled={isSearching}
      onClick={() => solve(session)}
    />
  );
}

/** Under an answer. */
function NextSteps() {
  const session = useSession();
  const walk = solutionIn(session.activity.value)?.walk;
  const follow = () => session.go({ ...session.sameBoardOn("follow"), solution: walk });
  const canFollow = Boolean(walk?.moves);
  return (
    <>
      <CopyCheck />
      <MakeSolvable />
      {canFollow && isTouchScreen() && (
        <Button icon={Footprints} label={t("follow")} kind="whole" onClick={follow} />
      )}
      <details class="closer">
        <summary>{t("closer")}</summary>
        <div class="menu">
          <Studies />
          <WhyButton />
          {canFollow && !isTouchScreen() && (
            <Button icon={Footprints} label={t("follow")} kind="quiet" onClick={follow} />
          )}
          <ScreenshotButton label={t("screenshot.offer")} kind="quiet" />
          <Button icon={Eye} label={t("watch")} kind="quiet" onClick={() => openLearn(session, "watch")} />
        </div>
      </details>
    </>
  );
}

/** The way to the pack that the board is in, or to the judge's output for what was pasted. */
function Source() {
  const session = useSession();
  const [list, board] = [session.list.value, session.board.value];
  const isJudged = list?.key !== OVERSIZED && board.puzzle.problem?.takes(board);
  const judge = isJudged && (
    <Button label={t("judge.title")} kind="quiet push" onClick={() => openLearn(session, "judge")} />
  );
  if (!list) return null;
  return (
    <Pager>
      {list.isPack ? (
        <Button
          label={t("pack.title")}
          kind="quiet push"
          onClick={() => session.showDialog("pack", list.key)}
        />
      ) : (
        judge
      )}
    </Pager>
  );
}

function Editor() {
  const session = useSession();
  const { activity, solverState, list } = session;
  const editing = editingOf(session);
  const scene = editing.scene();
  const state = solverState.value;
  const fixing = fixingOf(session);
  const hasFix = fixing.cells.value.length > 0;
  const slips = scene.board === session.board.value ? slipMarks(session) : [];
  const lockedInput = activity.value && viewOf(activity.value).input?.(activity.value, session);
  return (
    <main class="desk">
      <Toolbar />
      <Board
        scene={{ ...scene, under: [...slips, ...fixing.marks(scene.board)] }}
        input={isLocked(session) ? (lockedInput ?? {}) : editing.input}
        label={t("stage.edit")}
        narration={narration(session)}
      />
      <div class="panel">
        <Title />
        <p class="rule">{gameRule(session.board.value)}</p>
        {isLocked(session) && !session.current("study") ? (
          <p class="verdict" data-testid="guide">
            {t("guide.locked")}
          </p>
        ) : (
          <Verdict />
        )}
        <div class="row main-actions">
          <SolveButton />
          {hasFix ? (
            <FixButton />
          ) : (
            <Button
              icon={Play}
              label={t("play.it")}
              onClick={() => session.go(session.sameBoardOn("playing"))}
            />
          )}
        </div>
        {!hasFix && <FromBeginning onShown={() => solve(session)} />}
        <Source />
        <ActivityCard>
          <NextSteps />
        </ActivityCard>
        {!activity.value && <CopyCheck />}
        {!activity.value && state.phase === "failed" && (
          <FailureCard stage="start" detail={state.detail} retry={session.startSolver} />
        )}
        {hasFix && <FixNote />}
        {!activity.value && !hasFix && (
          <p class="note" data-testid="guide">
            {guide(session)}
          </p>
        )}
        {!activity.value && !list.value && !hasFix && (
          <div class="foot">
            <ScreenshotButton label={t("screenshot.offer")} kind="quiet" />
          </div>
        )}
      </div>
    </main>
  );
}

/** A board past the size that can be edited: the same search and cards, on a canvas. */
function Viewer() {
  const { board, viewport, list } = useSession();
  const { rows, cols } = board.value;
  useCutOffWarning();
  return (
    <main class="desk">
      <div class="toolbar row">
        <span>{t("size", { rows, cols })}</span>
        <div class="row push">
          <ZoomButtons viewport={viewport} />
        </div>
      </div>
      <div class="easel" style={{ "--aspect": rows / cols }}>
        <Canvas />
      </div>
      <div class="panel">
        <Title />
        <p class="rule" data-testid="guide">
          {t("large.guide", { limit: MAX_SIDE })}
        </p>
        <div class="row main-actions">
          <SolveButton />
        </div>
        {list.value?.slots.length !== 1 && <Pager />}
        <ActivityCard>
          <LargeSteps />
        </ActivityCard>
      </div>
    </main>
  );
}

export function Draw() {
  return isLarge(useSession().board.value) ? <Viewer /> : <Editor />;
}
