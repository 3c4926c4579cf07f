/** @import {Session} from "../../session/session.js" */
import { Undo2 } from "lucide";
import { wordCell } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { place } from "../../model/board.js";
import { directionTo } from "../../model/walks.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { playingOf } from "./playing.js";

export { PlayCard } from "./PlayCard.jsx";
export { playingOf };

export function Tally() {
  const { board, game } = useSession();
  const moves = game.walk.value?.moves ?? "";
  return (
    <span class="tally" data-testid="walk" data-moves={moves}>
      {tFor(board.value.puzzle, "made", { count: moves.length })}
    </span>
  );
}

/** Puts an answer away. */
export function BackToWalk() {
  const { game, begin } = useSession();
  return (
    <Button
      icon={Undo2}
      label={t(game.isBegun.value ? "play.back" : "play.try")}
      onClick={() => begin(null)}
    />
  );
}

/** How a generated puzzle came about. */
export function Provenance() {
  const { made } = useSession().desk.entry.value;
  if (!made) return null;
  const { seed, asked, difficulty } = made;
  return (
    <p class="provenance">
      {t(`provenance.${difficulty}`, { seed: String(seed) })}{" "}
      {asked !== difficulty && t(`provenance.missed.${asked}`)}
    </p>
  );
}

/** Where the piece stands and can go, or what is under the cursor. @param {Session} session */
export function narration(session) {
  const { targets, cursor } = playingOf(session);
  const head = session.game.route.value?.stops.at(-1);
  if (!head) return cursor.value ? wordCell(session.board.value, cursor.value) : "";
  const ways = targets.value.map((target) => t(`cell.way.${directionTo(head, target)}`, place(target)));
  return [t("cell.head", place(head)), ...ways].join(" ");
}
