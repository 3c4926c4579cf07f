/** @import {ComponentChildren, ComponentType} from "preact" */
/** @import {Session} from "../session/session.js" */
/** @import {Language} from "./language.js" */
import { FolderOpen, Share2, Sparkles } from "lucide";
import { t, tFor } from "../locales/index.js";
import { PUZZLES } from "../puzzles/index.js";
import { SessionContext, useSession } from "../session/context.js";
import { Button, Choice } from "../ui/controls.jsx";
import { Desk } from "./Desk.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Footer } from "./Footer.jsx";
import { Lazy } from "./Lazy.jsx";
import "./layout.css";
import "./screens.css";
import { TodayButton } from "./levels.jsx";
import { Toast } from "./Notices.jsx";
import { PictureOffer } from "./PictureOffer.jsx";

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
        <TodayButton />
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

/**
 * The activities that take the whole desk's place. They load on first use.
 * @type {Record<"large" | "follow", () => Promise<{Workspace: ComponentType<{children: ComponentChildren}>}>>}
 */
const WORKSPACES = {
  large: () => import("../features/large/Workspace.jsx"),
  follow: () => import("../features/follow/Workspace.jsx"),
};

/** @param {{session: Session, language: Language}} props */
export function Page({ session, language }) {
  const kind = session.workspace.value;
  const footer = <Footer language={language} />;
  return (
    <SessionContext.Provider value={session}>
      <Header />
      {kind ? (
        <Lazy
          key={kind}
          load={WORKSPACES[kind]}
          onFail={() => session.begin(null)}
          show={({ Workspace }) => (
            <Workspace>
              {kind === "follow" && (
                <div class="row main-bar">
                  <PictureOffer />
                </div>
              )}
              {footer}
            </Workspace>
          )}
        />
      ) : (
        <Desk>{footer}</Desk>
      )}
      <Dialogs />
      <Toast />
    </SessionContext.Provider>
  );
}
