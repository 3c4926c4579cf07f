/** @import {ComponentChildren, ComponentType} from "preact" */
/** @import {Session} from "../session/session.js" */
/** @import {Language} from "./language.js" */
import { useSignal } from "@preact/signals";
import { CircleHelp, FolderOpen, Share2, Sparkles } from "lucide";
import { useEffect } from "preact/hooks";
import { Stage } from "../board/Stage.jsx";
import { gameNames } from "../board/wording.js";
import { Pager } from "../features/open/index.jsx";
import { SolverStatus } from "../features/solve/index.jsx";
import { t, tFor } from "../locales/index.js";
import { PUZZLES } from "../puzzles/index.js";
import { SessionContext, useSession } from "../session/context.js";
import { isLocked, VIEWS } from "../session/views.js";
import { Button, Choice } from "../ui/controls.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Footer } from "./Footer.jsx";
import "./layout.css";
import { MainBar } from "./MainBar.jsx";
import { MODES } from "./modes.jsx";
import { StorageWarning, Toast } from "./Notices.jsx";
import { Toolbar } from "./Toolbar.jsx";

function Header() {
  const { board, desk, showDialog, isViewing } = useSession();
  return (
    <header class="header">
      <h1>
        <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="9" />
          <path d="M8.5 23.5v-15h15v15H16V17" />
          <circle cx="16" cy="16" r="3" />
        </svg>
        <span>{t("app.name")}</span>
      </h1>
      {!isViewing.value && (
        <Choice
          label={t("puzzle")}
          options={PUZZLES.map((value) => ({ value, label: tFor(value, "title") }))}
          value={board.value.puzzle}
          onChoose={desk.switchPuzzle}
        />
      )}
      <div class="row push">
        <Button
          icon={Sparkles}
          label={t("new.title")}
          short={t("new.short")}
          text="wide"
          onClick={() => showDialog("new")}
        />
        <Button icon={FolderOpen} label={t("open")} text="wide" onClick={() => showDialog("open")} />
        {!isViewing.value && (
          <Button icon={Share2} label={t("share")} text="wide" onClick={() => showDialog("share")} />
        )}
      </div>
    </header>
  );
}

function Board() {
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
      {!saysSolverState && <SolverStatus />}
    </>
  );
}

function Aside() {
  const { Aside: ModeAside } = MODES[useSession().mode.value];
  return <ModeAside />;
}

/** @param {{children: ComponentChildren}} props */
function Desk({ children }) {
  return (
    <main class="workspace">
      <Toolbar />
      <Board />
      <div class="panel">
        <Guide />
        <MainBar />
        <StorageWarning />
        <Pager />
        <Card />
        <Aside />
        {children}
      </div>
    </main>
  );
}

/** The activities that take the whole desk's place. They load on first use. */
const WORKSPACES = {
  large: () => import("../features/large/Workspace.jsx"),
  follow: () => import("../features/follow/Workspace.jsx"),
};

/** @param {{kind: keyof typeof WORKSPACES, children: ComponentChildren}} props */
function OtherWorkspace({ kind, children }) {
  const session = useSession();
  const part = useSignal(
    /** @type {{Workspace: ComponentType<{children: ComponentChildren}>} | null} */ (null),
  );
  useEffect(() => {
    session.load(/** @type {Promise<typeof part.value>} */ (WORKSPACES[kind]())).then((loaded) => {
      part.value = loaded;
      if (!loaded) session.begin(null);
    });
  }, []);
  const Workspace = part.value?.Workspace;
  return Workspace ? <Workspace>{children}</Workspace> : null;
}

/** @param {{session: Session, language: Language}} props */
export function Page({ session, language }) {
  const kind = session.workspace.value;
  const footer = <Footer language={language} />;
  return (
    <SessionContext.Provider value={session}>
      <Header />
      {kind ? (
        <OtherWorkspace key={kind} kind={kind}>
          {footer}
        </OtherWorkspace>
      ) : (
        <Desk>{footer}</Desk>
      )}
      <Dialogs />
      <Toast />
    </SessionContext.Provider>
  );
}
