/** @import {ComponentType} from "preact" */
/** @import {Start} from "../../model/board.js" */
/** @import {Session} from "../../session/session.js" */
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Eraser, Move, Trash2 } from "lucide";
import { useMemo } from "preact/hooks";
import { wordCell } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { DIRECTIONS } from "../../model/board.js";
import { clear, setStart } from "../../model/edits.js";
import { useSession } from "../../session/context.js";
import { isLocked } from "../../session/views.js";
import { Button, Choice } from "../../ui/controls.jsx";
import { editingOf } from "./editing.js";

export { editingOf };

const TOOLS = /** @type {const} */ (["draw", "start"]);
const FACING_ICONS = { U: ArrowUp, R: ArrowRight, D: ArrowDown, L: ArrowLeft, any: Move };

/** @param {ComponentType<{}>} Shape */
const iconOf = (Shape) => () => (
  <svg class="cell-icon" viewBox="-0.42 -0.42 0.84 0.84" aria-hidden="true">
    <Shape />
  </svg>
);

export function Tools() {
  const session = useSession();
  const { puzzle } = session.board.value;
  const { tool, choose } = editingOf(session);
  const icons = useMemo(
    () => ({ draw: iconOf(puzzle.look.Brush), start: iconOf(puzzle.look.Piece) }),
    [puzzle],
  );
  return (
    <Choice
      label={t("tool")}
      text="wide"
      options={TOOLS.map((value) => ({ value, label: tFor(puzzle, `tool.${value}`), icon: icons[value] }))}
      value={session.viewport.hand.value ? null : tool.value}
      onChoose={(value) => {
        if (isLocked(session)) session.begin(null);
        if (value) choose(value);
      }}
    />
  );
}

/** What a press on the board does now. @param {Session} session */
export function guide(session) {
  const { tool, cursor } = editingOf(session);
  const press = t(matchMedia("(pointer: coarse)").matches ? "press.tap" : "press.click");
  if (session.viewport.hand.value) return t("guide.pan");
  if (cursor.value) return t("stage.edit");
  const does = tFor(session.board.value.puzzle, `guide.${tool.value}`, { press });
  return tool.value === "draw" ? `${does} ${t("guide.then")}` : does;
}

/** @param {Session} session */
export function narration(session) {
  const cell = editingOf(session).cursor.value;
  return cell ? wordCell(session.board.value, cell) : "";
}

/** @param {{start: Start}} props */
function StartControls({ start }) {
  const { board, desk } = useSession();
  return (
    <div class="row wrap">
      {board.value.puzzle.startFaces && (
        <Choice
          label={tFor(board.value.puzzle, "faces")}
          text="never"
          options={[...DIRECTIONS, null].map((value) => ({
            value,
            label: t(`facing.${value ?? "any"}`),
            icon: FACING_ICONS[value ?? "any"],
          }))}
          value={start.facing}
          onChoose={(facing) => desk.edit((before) => setStart(before, { ...start, facing }))}
        />
      )}
      <Button
        icon={Trash2}
        label={t("start.remove")}
        onClick={() => desk.edit((before) => setStart(before, null))}
      />
    </div>
  );
}

/** The rule, and the buttons that go with the chosen tool. */
export function Aside() {
  const session = useSession();
  const board = session.board.value;
  if (editingOf(session).tool.value === "start" && board.start)
    return (
      <div class="aside">
        <StartControls start={board.start} />
      </div>
    );
  return (
    <div class="row aside">
      <p>{tFor(board.puzzle, "rule")}</p>
      <Button icon={Eraser} label={t("edit.clear")} kind="push" onClick={() => session.open(clear(board))} />
    </div>
  );
}
