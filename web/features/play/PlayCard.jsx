/** @import {Session} from "../../session/session.js" */
/** @import {Drawing} from "../../ui/Icon.jsx" */
import { CircleX, PartyPopper } from "lucide";
import { useEffect } from "preact/hooks";
import { wordHelp } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { Headline } from "../../ui/cards.jsx";
import { findPar, parOf, wordPar } from "./par.js";
import { playingOf } from "./playing.js";

/** @typedef {{title: string, text: string, icon?: Drawing, tone?: string}} Words */

const CONFETTI = Array.from({ length: 24 }, (_, at) => (
  <i key={at} style={{ "--x": (at * 37) % 100, "--y": (at * 61) % 100 }} />
));

/** @param {Session} session @param {boolean} hasPar @returns {Words} */
function describe(session, hasPar) {
  const { puzzle } = session.board.value;
  const { walk, best } = session.game;
  const playing = playingOf(session);
  const made = walk.value?.moves.length ?? 0;
  if (playing.won.value) {
    const help = !session.desk.entry.value.drawing && wordHelp(session.game.firstWin.value);
    const note = hasPar && puzzle.movesVary ? wordPar(made, parOf(session)) : tFor(puzzle, "play.won.note");
    const text = help ? `${note} ${t("play.firstWin", { help })}` : note;
    return { title: tFor(puzzle, "play.won", { count: made }), text, icon: PartyPopper, tone: "solved won" };
  }
  if (playing.stuck.value)
    return { title: t("play.stuck"), text: t("play.stuck.note"), icon: CircleX, tone: "unsolvable" };
  if (isBlank(session.board.value)) return { title: t("play.empty"), text: tFor(puzzle, "reason.empty") };
  const before = best.value === undefined || made > 0 ? "" : ` ${t("play.wonBefore")}`;
  if (walk.value)
    return {
      title: tFor(puzzle, "play.left", { count: playing.unvisited.value }),
      text: t(made ? "play.rewind" : "play.how") + before,
    };
  return {
    title: t("play.place"),
    text: (playing.cursor.value ? t("play.cursor") : tFor(puzzle, "play.place.note")) + before,
  };
}

/** Where the game stands. A refused move says why in the place of the text. @param {{isAlone?: boolean}} props  Then it does not start the solver. */
export function PlayCard({ isAlone }) {
  const session = useSession();
  const won = playingOf(session).won.value && session.board.value;
  // Our own puzzles have one solution, so there is nothing to compare.
  const hasPar = !isAlone && !session.desk.entry.value.series;
  useEffect(() => void (won && hasPar && findPar(session)), [won]);
  const { title, text, icon, tone = "" } = describe(session, hasPar);
  const refusal = playingOf(session).refusal.value;
  return (
    <section class={`card brief ${tone}`} data-testid="play">
      <Headline icon={icon} title={title}>
        {refusal ? (
          <span class="refusal">{tFor(session.board.value.puzzle, `refusal.${refusal}`)}</span>
        ) : (
          text
        )}
      </Headline>
      {won && <div class="confetti">{CONFETTI}</div>}
    </section>
  );
}
