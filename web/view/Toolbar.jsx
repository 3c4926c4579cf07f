import {
  ChevronDown,
  Grid3x3,
  Hand,
  Maximize,
  Redo2,
  RotateCcw,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-preact";
import { t } from "../locales/index.js";
import { useApp } from "./context.js";
import { Button, Choice } from "./controls.jsx";
import { FrogIcon, LeafIcon, StartIcon, WallIcon } from "./icons.jsx";

const MODES = /** @type {const} */ (["edit", "play"]);
const TOOLS = /** @type {const} */ (["draw", "start"]);
const TOOL_ICONS = { frog: { draw: LeafIcon, start: FrogIcon }, slide: { draw: WallIcon, start: StartIcon } };
const ZOOM_STEP = 1.6;

export function ZoomControls() {
  const { viewport, editor } = useApp();
  const fitted = !viewport.zoomed.value;
  const panning = editor.tool.value === "pan";
  const look = /** @type {const} */ ({ text: "never", kind: "quiet" });
  return (
    <div class="row zoom">
      <Button
        {...look}
        icon={Hand}
        label={t("tool.pan")}
        disabled={fitted}
        pressed={panning}
        onClick={() => (editor.tool.value = panning ? "draw" : "pan")}
      />
      <Button
        {...look}
        kind="quiet fit"
        icon={Maximize}
        label={t("zoom.fit")}
        disabled={fitted}
        onClick={viewport.fit}
      />
      <Button
        {...look}
        icon={ZoomOut}
        label={t("zoom.out")}
        disabled={fitted}
        onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}
      />
      <Button
        {...look}
        icon={ZoomIn}
        label={t("zoom.in")}
        disabled={!viewport.canZoomIn.value}
        onClick={() => viewport.zoomBy(ZOOM_STEP)}
      />
    </div>
  );
}

function Tools() {
  const { editor } = useApp();
  const { puzzle } = editor.board.value;
  return (
    <Choice
      label={t("tool")}
      text="wide"
      options={TOOLS.map((value) => ({
        value,
        label: t(`tool.${value}.${puzzle}`),
        icon: TOOL_ICONS[puzzle][value],
      }))}
      value={editor.tool.value}
      onChoose={(tool) => (editor.tool.value = tool)}
    />
  );
}

function BoardMenu() {
  const { editor, dialog } = useApp();
  const { rows, cols } = editor.board.value;
  const label = t("board.menu", { rows, cols });
  return (
    <button
      type="button"
      class="button text-wide"
      title={label}
      aria-label={label}
      aria-haspopup="dialog"
      onClick={() => (dialog.value = "board")}
    >
      <Grid3x3 />
      <span>{t("size", { rows, cols })}</span>
      <ChevronDown class="wide-only" />
    </button>
  );
}

function Tally() {
  const { editor, play } = useApp();
  const count = play.walk.value?.moves.length ?? 0;
  return <span class="tally">{t(`play.made.${editor.board.value.puzzle}`, { count })}</span>;
}

export function Toolbar() {
  const { editor, viewport, undoing, play, switchMode } = useApp();
  const playing = editor.mode.value === "play";
  return (
    <div class="toolbar row">
      <Choice
        label={t("mode")}
        options={MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
        value={editor.mode.value}
        onChoose={switchMode}
      />
      {playing ? <Tally /> : <Tools />}
      {(viewport.cramped.value || viewport.zoomed.value) && <ZoomControls />}
      <div class="row push">
        <Button
          icon={Undo2}
          label={t("undo")}
          text="never"
          disabled={!undoing.canUndo.value}
          onClick={undoing.undo}
        />
        <Button
          icon={Redo2}
          label={t("redo")}
          text="never"
          disabled={!undoing.canRedo.value}
          onClick={undoing.redo}
        />
        {playing ? (
          <Button
            icon={RotateCcw}
            label={t("play.restart")}
            text="wide"
            disabled={!play.canUndo.value}
            onClick={play.restart}
          />
        ) : (
          <BoardMenu />
        )}
      </div>
    </div>
  );
}
