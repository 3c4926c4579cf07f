import { ChevronDown, Grid3x3, Redo2, RotateCcw, Undo2 } from "lucide";
import { ZoomControls } from "../board/Zoom.jsx";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { isLocked } from "../session/views.js";
import { Button, Choice } from "../ui/controls.jsx";
import { Icon } from "../ui/Icon.jsx";
import { MODES } from "./modes.jsx";

const MODE_NAMES = /** @type {const} */ (["edit", "play"]);

export function UndoButtons() {
  const { undoing } = useSession();
  return (
    <>
      <Button
        icon={Undo2}
        label={t("undo")}
        text="wide"
        kind="undo"
        disabled={!undoing.canUndo()}
        onClick={undoing.undo}
      />
      <Button
        icon={Redo2}
        label={t("redo")}
        text="wide"
        kind="undo"
        disabled={!undoing.canRedo()}
        onClick={undoing.redo}
      />
    </>
  );
}

function BoardMenu() {
  const { board, showDialog } = useSession();
  const { rows, cols } = board.value;
  const label = t("board.menu", { rows, cols });
  return (
    <button
      type="button"
      class="button text-wide"
      title={label}
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => showDialog("board")}
    >
      <Icon of={Grid3x3} />
      <span>{t("size", { rows, cols })}</span>
      <span class="row wide-only">
        <Icon of={ChevronDown} />
      </span>
    </button>
  );
}

export function Toolbar() {
  const session = useSession();
  const { mode, viewport, game, switchMode, dialog } = session;
  const { Tools } = MODES[mode.value];
  return (
    // Behind a dialog these do not work, and some dialogs have their own Undo.
    <div class={`toolbar row ${dialog.value ? "behind" : ""}`}>
      <Choice
        label={t("mode")}
        options={MODE_NAMES.map((value) => ({ value, label: t(`mode.${value}`) }))}
        value={mode.value}
        onChoose={(next) =>
          next === mode.value && isLocked(session) ? session.begin(null) : switchMode(next)
        }
      />
      <Tools />
      {(viewport.cramped.value || viewport.zoomed.value) && <ZoomControls viewport={viewport} />}
      <div class="row push">
        <UndoButtons />
        {mode.value === "play" ? (
          <Button
            icon={RotateCcw}
            label={t("play.restart")}
            text="wide"
            disabled={!game.isBegun.value}
            onClick={() => game.replace(null)}
          />
        ) : (
          <BoardMenu />
        )}
      </div>
    </div>
  );
}
