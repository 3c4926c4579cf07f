/** @import {Glyph} from "../ui/Icon.jsx" */
import {
  ChevronLeft,
  ChevronRight,
  CircleHelp,
  FolderOpen,
  Languages,
  Menu as MenuIcon,
  Pencil,
  Redo2,
  Route,
  Share,
} from "lucide";
import { ZoomControls } from "../board/Zoom.jsx";
import { warningOf } from "../features/hint/hints.js";
import { Backup } from "../features/library/Dialog.jsx";
import { solve } from "../features/solve/solving.js";
import { levelBeside } from "../levels/index.js";
import { LANGUAGES, t } from "../locales/index.js";
import { solutionIn } from "../session/activity.js";
import { useSession } from "../session/context.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { Icon } from "../ui/Icon.jsx";
import { languageOf } from "./language.js";

export function MenuButton() {
  const { showDialog } = useSession();
  return <IconButton icon={MenuIcon} label={t("menu.title")} onClick={() => showDialog("menu")} />;
}

/** @param {{name: string, icon: Glyph, disabled?: boolean, act: () => unknown}} props */
function Item({ name, icon, disabled, act }) {
  const { showDialog } = useSession();

  function choose() {
    showDialog(null);
    act();
  }

  return <Button icon={icon} label={t(name)} kind="quiet" disabled={disabled} onClick={choose} />;
}

/** To the boards on either side, in a list, a course or the calendar. */
function Neighbours() {
  const { list, level, turn, play, isEmbedded } = useSession();
  if (list.value ? list.value.slots.length < 2 : !level.value || isEmbedded) return null;
  /** @param {1 | -1} step */
  function item(step) {
    const beside = level.value && levelBeside(level.value, step);
    return (
      <Item
        name={step > 0 ? "menu.later" : "menu.earlier"}
        icon={step > 0 ? ChevronRight : ChevronLeft}
        disabled={!list.value && !beside}
        act={() => (list.value ? turn(step) : beside && play(beside.board, {}, { replace: true }))}
      />
    );
  }
  return (
    <>
      {item(-1)}
      {item(1)}
    </>
  );
}

function WhilePlaying() {
  const session = useSession();
  const { game, showDialog, isEmbedded } = session;
  const warning = warningOf(session);
  const solution = solutionIn(session.activity.value)?.walk;
  return (
    <>
      {!isEmbedded && (
        <>
          <Item name="solve" icon={Route} act={() => solve(session)} />
          <Item
            name="edit"
            icon={Pencil}
            act={() => session.go({ ...session.sameBoardOn("draw"), solution })}
          />
          <Item name="share" icon={Share} act={() => showDialog("share")} />
          <Item name="open" icon={FolderOpen} act={() => showDialog("open")} />
        </>
      )}
      <Neighbours />
      <Item name="redo" icon={Redo2} disabled={!game.canRedo()} act={game.redo} />
      <label class="row check">
        <input type="checkbox" checked={warning.isOn} onChange={() => warning.set(!warning.isOn)} />
        {t("hint.warns")}
      </label>
    </>
  );
}

function LanguagePicker() {
  const language = languageOf(useSession());
  return (
    <label class="button quiet language">
      <Icon of={Languages} />
      <select
        aria-label={t("language")}
        value={language.chosen.value}
        onChange={(event) => language.choose(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Menu() {
  const { place, editor, viewport, showDialog, isEmbedded } = useSession();
  const { screen } = place.value;
  return (
    <div class="menu">
      {screen === "playing" && <WhilePlaying />}
      {screen === "draw" && (
        <Item name="redo" icon={Redo2} disabled={!editor.canRedo()} act={() => editor.step(1)} />
      )}
      {screen !== "home" && viewport.cramped.value && <ZoomControls viewport={viewport} />}
      {(screen === "playing" || screen === "draw") && <hr />}
      <Item name="help.title" icon={CircleHelp} act={() => showDialog("help")} />
      <LanguagePicker />
      {!isEmbedded && <Backup />}
      <small>
        {!isEmbedded && t("backup.note")}{" "}
        <a href="THIRD-PARTY-NOTICES.txt" target="_blank" rel="noopener">
          {t("app.notices")}
        </a>
      </small>
    </div>
  );
}
