/** @import {Board, Cell} from "../../model/board.js" */
import { t } from "../../locales/index.js";
import { isOpen, place, sameCell } from "../../model/board.js";
import { directionTo } from "../../model/walks.js";
import { useApp } from "../context.js";

/** @param {Board} board @param {Cell} cell */
function wordCell(board, cell) {
  const { puzzle, start } = board;
  const content = isOpen(board, cell) ? "open" : "blank";
  const name = start && sameCell(start.cell, cell) ? (start.facing ?? "start") : content;
  return t(`cell.${name}.${puzzle}`, place(cell));
}

/** Tells a screen reader what is under the cursor, or where the piece stands and can go. */
export function Narrator() {
  const { editor, play, cursor } = useApp();
  const head = editor.mode.value === "play" && play.route.value?.stops.at(-1);
  const sentences = head
    ? [
        t("cell.head", place(head)),
        ...play.targets.value.map((target) => t(`cell.way.${directionTo(head, target)}`, place(target))),
      ]
    : [cursor.value && wordCell(editor.board.value, cursor.value)];
  return (
    <p class="unseen" role="status" data-testid="narrator">
      {sentences.join(" ")}
    </p>
  );
}
