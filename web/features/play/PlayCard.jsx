import { PartyPopper } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import { createSwipes } from "../../board/gestures.js";
import { gameRule, wordHelp } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { isBlank, isOpen } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { Headline } from "../../ui/cards.jsx";
import { findPar, parOf, wordPar } from "./par.js";
import { playingOf } from "./playing.js";

const CONFETTI = Array.from({ length: 24 }, (_, at) => (
  <i key={at} style={{ "--x": (at * 37) % 100, "--y": (at * 61) % 100 }} />
));

/** @param {{mayAskSolver: boolean, children: ComponentChildren}} props */
function WinCard({ mayAskSolver, children }) {
  const session = useSession();
  const board = session.board.value;
  const made = session.game.walk.value?.moves.length ?? 0;
  // With one solution there is nothing to compare.
  const isOnly = session.level.value || session.place.value.made || session.known.value.count === "one";
  const hasPar = mayAskSolver && board.puzzle.movesVary && !isOnly;
  useEffect(() => void (hasPar && findPar(session)), [board]);
  // A win that is only shown again, as after a reload, gets no confetti.
  const isFresh = useMemo(playingOf(session).isMoving, [board]);
  const help = !session.isOwn.value && wordHelp(session.game.win.value);
  return (
    <section class="card solved won" data-testid="play">
      <Headline icon={PartyPopper} title={tFor(board, "play.won", { count: made })}>
        {help && t("play.firstWin", { help })} {hasPar && wordPar(made, parOf(session))}
      </Headline>
      {children}
      {isFresh && <div class="confetti">{CONFETTI}</div>}
    </section>
  );
}

/** The one line under the board: what has just gone wrong, or else the rule.
 * @param {Session} session */
function wordLine(session) {
  const [board, lesson] = [session.board.value, session.level.value?.lesson];
  const { refusal, stuck, cursor } = playingOf(session);
  if (stuck.value) return t("play.stuck");
  if (refusal.value) return tFor(board, `refusal.${refusal.value}`);
  if (isBlank(board)) return tFor(board, "reason.empty");
  if (cursor.value && isOpen(board, cursor.value)) return t("play.cursor");
  if (lesson && lesson !== "rule") return tFor(board, `lesson.${lesson}`);
  return gameRule(board);
}

/** @param {{mayAskSolver: boolean, children: ComponentChildren}} props  The children follow a win. */
export function PlayCard({ mayAskSolver, children }) {
  const session = useSession();
  const { won, refusal, stuck, move } = playingOf(session);
  const swipes = useMemo(() => createSwipes(move), []);
  if (won.value) return <WinCard mayAskSolver={mayAskSolver}>{children}</WinCard>;
  // Someone who has never won is told how to move, until they have. Everyone is told to place a free start.
  const walk = session.game.walk.value;
  const isNew = !session.saved.wins.isAny() || session.level.value?.lesson === "rule";
  const how = walk ? !walk.moves && isNew && "play.how" : "play.howToStart";
  return (
    <div class="rule-line" data-testid="play" {...swipes}>
      <p role="status" class={refusal.value || stuck.value ? "refusal" : ""}>
        {wordLine(session)}
      </p>
      {how && <small>{t(how)}</small>}
    </div>
  );
}
