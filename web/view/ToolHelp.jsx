/** @import {Start} from "../model/board.js" */
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Eraser, Move, Trash2 } from "lucide-preact";
import { t } from "../locales/index.js";
import { DIRECTIONS } from "../model/board.js";
import { clear, setStart } from "../model/edits.js";
import { useApp } from "./context.js";
import { Button, Choice } from "./controls.jsx";

const FACING_ICONS = { U: ArrowUp, R: ArrowRight, D: ArrowDown, L: ArrowLeft, any: Move };

/** @param {{start: Start}} props */
function StartControls({ start }) {
  const { editor } = useApp();
  return (
    <div class="row wrap">
      {editor.board.value.puzzle === "frog" && (
        <Choice
          label={t("facing")}
          text="never"
          options={[...DIRECTIONS, null].map((value) => ({
            value,
            label: t(`facing.${value ?? "any"}`),
            icon: FACING_ICONS[value ?? "any"],
          }))}
          value={start.facing}
          onChoose={(facing) => editor.edit((board) => setStart(board, { ...start, facing }))}
        />
      )}
      <Button
        icon={Trash2}
        label={t("start.remove")}
        onClick={() => editor.edit((board) => setStart(board, null))}
      />
    </div>
  );
}

/** Says what the chosen tool does, with the buttons that go with it. */
export function ToolHelp() {
  const { editor, pen } = useApp();
  const board = editor.board.value;
  const tool = editor.tool.value;
  const forPointer = tool === "pan" ? "help.pan" : `help.${tool}.${board.puzzle}`;
  return (
    <section class="card help">
      <h2>{t("help.draw")}</h2>
      <p>{t(pen.held.value ? "stage.edit" : forPointer)}</p>
      {tool === "draw" && (
        <Button icon={Eraser} label={t("edit.clear")} onClick={() => editor.open(clear(board))} />
      )}
      {tool === "start" && board.start && <StartControls start={board.start} />}
    </section>
  );
}
