// The whole page: the screen that the place names, and what lies over it.

/** @import {Place} from "../session/route.js" */
import { FolderOpen, Share } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { isLarge } from "../model/board.js";
import { SessionContext, useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { Dialogs } from "./Dialogs.jsx";
import { Draw } from "./draw/Draw.jsx";
import { Home } from "./home/Home.jsx";
import { Learn, resumeLearn } from "./learn/Learn.jsx";
import { MenuButton } from "./Menu.jsx";
import { Toasts } from "./Notices.jsx";
import { Following, Playing } from "./playing/Playing.jsx";
import "./layout.css";

/** @type {Record<Place["screen"], {Screen: ComponentType<any>, hasHeader: boolean}>} */
const SCREENS = {
  draw: { Screen: Draw, hasHeader: true },
  home: { Screen: Home, hasHeader: true },
  learn: { Screen: Learn, hasHeader: true },
  playing: { Screen: Playing, hasHeader: false },
  follow: { Screen: Following, hasHeader: false },
};

function Header() {
  const session = useSession();
  const { screen, section } = session.place.value;
  /** @param {Place["screen"]} name @param {() => void} go */
  const tab = (name, go) => (
    <Button
      label={t(`screen.${name}`)}
      kind="quiet tab"
      current={screen === name}
      onClick={() => (screen !== name || (name === "home" && section)) && go()}
    />
  );
  const look = /** @type {const} */ ({ text: "wide", kind: "quiet" });
  return (
    <header class="header">
      <h1>
        <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
          <rect width="32" height="32" rx="9" />
          <path d="M8.5 23.5v-15h15v15H16V17" />
          <circle cx="16" cy="16" r="3" />
        </svg>
        <span translate={false}>{t("app.name")}</span>
      </h1>
      <nav class="row">
        {tab("draw", session.resumeDrawing)}
        {tab("home", () => session.go({ screen: "home" }))}
        {tab("learn", () => resumeLearn(session))}
      </nav>
      <div class="row push">
        {screen === "draw" && !isLarge(session.board.value) && (
          <Button {...look} icon={Share} label={t("share")} onClick={() => session.showDialog("share")} />
        )}
        <Button {...look} icon={FolderOpen} label={t("open")} onClick={() => session.showDialog("open")} />
        <MenuButton />
      </div>
    </header>
  );
}

/** @param {{session: Session}} props */
export function App({ session }) {
  const { screen, section } = session.place.value;
  const { Screen, hasHeader } = SCREENS[screen];
  useLayoutEffect(() => void scrollTo(0, 0), [screen, section]);
  return (
    <SessionContext.Provider value={session}>
      <div class="screen" data-screen={screen}>
        {hasHeader && <Header />}
        <Screen />
      </div>
      <Dialogs />
      {!session.dialog.value && <Toasts />}
    </SessionContext.Provider>
  );
}
