/** @import {Game} from "../../model/puzzle.js" */

import { useMemo } from "preact/hooks";
import { wordCell } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { lookClass, lookOf } from "../../model/puzzle.js";
import { isTouchScreen } from "../../platform/motion.js";
import { useSession } from "../../session/context.js";
import { Choice } from "../../ui/controls.jsx";
import { editingOf } from "./editing.js";

const TOOLS = /** @type {const} */ (["draw", "start"]);

/** @param {Game} game @param {ComponentType<{}>} [Shape] */
const iconOf = (game, Shape) => () => (
  <svg class={`cell-icon ${lookClass(game)}`} viewBox="-0.46 -0.46 0.92 0.92" aria-hidden="true">
    {Shape && <Shape />}
  </svg>
);

/** @param {{isLocked: boolean}} props  Choosing one unlocks the board. */
export function Tools({ isLocked }) {
  const session = useSession();
  const { puzzle, start } = session.board.value;
  const { tool, choose } = editingOf(session);
  const look = lookOf({ puzzle, start });
  const icons = useMemo(
    () => ({ draw: iconOf({ puzzle, start }, look.Brush), start: iconOf({ puzzle, start }, look.Piece) }),
    [look],
  );
  return (
    <Choice
      label={t("tool")}
      kind="bare"
      options={TOOLS.slice(0, start ? 2 : 1).map((value) => ({
        value,
        label: tFor({ puzzle, start }, `tool.${value}`),
        icon: icons[value],
      }))}
      value={session.viewport.hand.value || isLocked ? null : tool.value}
      onChoose={(value) => {
        if (isLocked) session.begin(null);
        if (value) choose(value);
      }}
    />
  );
}

/** What a press on the board does now.
 * @param {Session} session */
export function guide(session) {
  const { tool, cursor } = editingOf(session);
  if (session.viewport.hand.value) return t("guide.pan");
  if (cursor.value) return t("stage.edit");
  const press = t(isTouchScreen() ? "press.tap" : "press.click");
  return tFor(session.board.value, `guide.${tool.value}`, { press });
}

/** @param {Session} session */
export function narration(session) {
  const cell = editingOf(session).cursor.value;
  return cell ? wordCell(session.board.value, cell) : "";
}
