/** @import {Side} from "./reframing.js" */
import { useSignal } from "@preact/signals";
import { Contrast, Crop, FlipVertical2, Minus, Plus, RotateCw } from "lucide";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ZoomControls } from "../../board/Zoom.jsx";
import { t } from "../../locales/index.js";
import { MAX_SIDE } from "../../model/board.js";
import { crop, invert, isValidSide, mirror, rotate } from "../../model/edits.js";
import { useSession, useUndo } from "../../session/context.js";
import { Button, IconButton, UndoButton } from "../../ui/controls.jsx";
import { grow, resize } from "./reframing.js";
import "./style.css";

/** @type {Side[]} */
const SIDES = ["top", "left", "bottom", "right"];

const EDITS = [
  { key: "edit.rotate", icon: RotateCw, change: rotate },
  { key: "edit.mirror", icon: FlipVertical2, change: mirror },
  { key: "edit.crop", icon: Crop, change: crop },
  { key: "edit.invert", icon: Contrast, change: invert },
];

/** Resizes on Enter or on leaving the field, so that typing 12 never crops to 1.
 * @param {{axis: "rows" | "cols"}} props */
function SizeField({ axis }) {
  const { editor, board: shown } = useSession();
  const length = shown.value[axis];
  const typed = useSignal(String(length));
  const valid = isValidSide(Number(typed.value));

  useLayoutEffect(() => {
    typed.value = String(length);
  }, [length]);

  return (
    <div class="field">
      <label for={axis}>{t(`board.${axis}`)}</label>
      <input
        id={axis}
        type="number"
        min={1}
        max={MAX_SIDE}
        value={typed.value}
        aria-invalid={!valid}
        // Ctrl+Z here undoes the resizing, not the typing.
        data-undoes-board
        onFocus={(event) => event.currentTarget.select()}
        onClick={(event) => event.currentTarget.select()}
        // Esc closes the dialog, which would count as leaving the field.
        onKeyDown={(event) => {
          if (event.key === "Escape") event.currentTarget.value = String(length);
        }}
        onInput={(event) => (typed.value = event.currentTarget.value)}
        onChange={(event) => editor.edit((board) => resize(board, axis, event.currentTarget.valueAsNumber))}
      />
      {!valid && typed.value && <small role="alert">{t("board.sizeLimit", { limit: MAX_SIDE })}</small>}
    </div>
  );
}

/** @param {{side: Side}} props */
function SideStepper({ side }) {
  const { editor, board: shown } = useSession();
  const { rows, cols } = shown.value;
  const length = side === "top" || side === "bottom" ? rows : cols;
  /** @param {number} lines */
  const button = (lines) => (
    <IconButton
      icon={lines > 0 ? Plus : Minus}
      label={t(`${lines > 0 ? "grow" : "shrink"}.${side}`)}
      disabled={!isValidSide(length + lines)}
      onClick={() => editor.edit((board) => grow(board, side, lines))}
    />
  );
  return (
    <div class="stepper">
      {button(-1)}
      {t(`side.${side}`)}
      {button(1)}
    </div>
  );
}

export function SizeDialog() {
  const { editor, viewport } = useSession();
  // Undo stops at the board that the dialog was opened on, and Redo repeats only what it undid.
  const undoing = useMemo(() => {
    const floor = editor.depth.peek();
    const canUndo = () => editor.depth.value > floor;
    let isOwnRedo = false;
    function undo() {
      isOwnRedo ||= canUndo();
      if (canUndo()) editor.step(-1);
    }
    return { canUndo, undo, redo: () => isOwnRedo && editor.step(1) };
  }, []);
  useUndo(undoing);
  return (
    <>
      <div class="pair">
        <SizeField axis="rows" />
        <SizeField axis="cols" />
        {SIDES.map((side) => (
          <SideStepper key={side} side={side} />
        ))}
      </div>
      <div class="pair">
        {EDITS.map(({ key, icon, change }) => (
          <Button key={key} icon={icon} label={t(key)} onClick={() => editor.edit(change)} />
        ))}
      </div>
      <div class="row">
        <ZoomControls viewport={viewport} />
        <UndoButton of={undoing} kind="quiet push" />
      </div>
    </>
  );
}
