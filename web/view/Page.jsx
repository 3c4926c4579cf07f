/** @import {App} from "../app/app.js" */
import { CircleHelp, FolderOpen, Share2, Sparkles } from "lucide-preact";
import { t } from "../locales/index.js";
import { PUZZLES } from "../model/board.js";
import { AnswerCard } from "./answer/AnswerCard.jsx";
import { Loading } from "./answer/Loading.jsx";
import { SolveBar } from "./answer/SolveBar.jsx";
import { Stage } from "./board/Stage.jsx";
import { AppContext, useApp } from "./context.js";
import { Button, Choice } from "./controls.jsx";
import { Dialogs } from "./dialogs/Dialogs.jsx";
import { StudyCard } from "./edit/StudyCard.jsx";
import { VerdictCard } from "./edit/VerdictCard.jsx";
import { Footer } from "./Footer.jsx";
import { Logo } from "./icons.jsx";
import { StorageWarning, Toast } from "./Notice.jsx";
import { Pager } from "./Pager.jsx";
import { PlayCard, Provenance } from "./play/PlayCard.jsx";
import { Toolbar } from "./Toolbar.jsx";
import { ToolHelp } from "./ToolHelp.jsx";

function Header() {
  const { editor, dialog } = useApp();
  return (
    <header class="header">
      <h1>
        <Logo />
        <span>{t("app.name")}</span>
      </h1>
      <Choice
        label={t("puzzle")}
        options={PUZZLES.map((value) => ({ value, label: t(`puzzle.${value}`) }))}
        value={editor.board.value.puzzle}
        onChoose={editor.switchPuzzle}
      />
      <div class="row push">
        <Button icon={Sparkles} label={t("new.title")} text="wide" onClick={() => (dialog.value = "new")} />
        <Button icon={FolderOpen} label={t("open")} text="wide" onClick={() => (dialog.value = "open")} />
        <Button icon={Share2} label={t("share")} text="wide" onClick={() => (dialog.value = "share")} />
      </div>
    </header>
  );
}

/** The player's moves, for scripts that drive the page. */
function WalkHook() {
  return <span hidden data-testid="walk" data-moves={useApp().play.walk.value?.moves ?? ""} />;
}

function Panel() {
  const { editor, studies, solving, dialog } = useApp();
  const playing = editor.mode.value === "play";
  const studying = studies.busy.value || studies.study.value !== null;
  return (
    <div class="panel">
      <div class="row rule">
        <p>{t(`rule.${editor.board.value.puzzle}`)}</p>
        <Button
          icon={CircleHelp}
          label={t("help.title")}
          text="never"
          kind="quiet push"
          onClick={() => (dialog.value = "help")}
        />
      </div>
      <SolveBar />
      <StorageWarning />
      <Pager />
      {studying && <StudyCard />}
      <AnswerCard />
      {playing ? <PlayCard /> : !studying && <VerdictCard />}
      {!solving.searching.value && <Loading />}
      {playing ? <Provenance /> : <ToolHelp />}
      <Footer />
      {playing && <WalkHook />}
    </div>
  );
}

/** @param {{app: App}} props */
export function Page({ app }) {
  return (
    <AppContext.Provider value={app}>
      <Header />
      <main class="workspace">
        <Toolbar />
        <Stage />
        <Panel />
      </main>
      <Dialogs />
      <Toast />
    </AppContext.Provider>
  );
}
