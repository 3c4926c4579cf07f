// One puzzle and little else: any link, level, day or pack.

import { ArrowRight, ChevronLeft, Lightbulb, LoaderCircle, RotateCcw, Sparkles } from "lucide";
import { useEffect } from "preact/hooks";
import { gameName } from "../../board/wording.js";
import { Follow } from "../../features/follow/Follow.jsx";
import { WhyButton } from "../../features/hint/Explanation.jsx";
import { hintsOf, useWarnings } from "../../features/hint/hints.js";
import { levelAfter, resultLine, wordStreak } from "../../features/levels/progress.js";
import { PlayCard } from "../../features/play/PlayCard.jsx";
import { playingOf } from "../../features/play/playing.js";
import { ScreenshotButton } from "../../features/screenshot/Dialog.jsx";
import { levelName } from "../../levels/wording.js";
import { t } from "../../locales/index.js";
import { solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Button, UndoButton } from "../../ui/controls.jsx";
import { MenuButton } from "../Menu.jsx";
import { ActivityCard, Board } from "../parts.jsx";
import "./playing.css";

/** What the puzzle is called, and then what else there is to say of it.
 * @param {Session} session */
function namesOf({ board: { value: board }, list, level, place }) {
  const game = gameName(board);
  const { made } = place.value;
  if (list.value) {
    const { name, author, at, slots } = list.value;
    const number = slots.length > 1 && t("pager.place", { number: at + 1, total: slots.length });
    return [name ?? game, name && game, number, author];
  }
  if (level.value) return [levelName(level.value), game, t(`grade.${level.value.difficulty}`)];
  if (!made) return [game, t("size", { rows: board.rows, cols: board.cols })];
  const missed = made.asked !== made.difficulty && t(`made.missed.${made.asked}`);
  return [game, t(`grade.${made.difficulty}`), t("made.seed", { seed: String(made.seed) }), missed];
}

/** @param {{children: ComponentChildren}} props  The way out. */
function TopBar({ children }) {
  const session = useSession();
  const [title, ...details] = [...namesOf(session), session.game.win.value && t("levels.won")];
  return (
    <header class="top-bar">
      {children}
      <div data-testid="level">
        <h1 dir="auto">{title}</h1>
        <small dir="auto">{details.filter(Boolean).join(" · ")}</small>
      </div>
      <MenuButton />
    </header>
  );
}

function BackButton() {
  const { back, level } = useSession();
  const section = level.value?.course === undefined ? undefined : String(level.value.course);
  return (
    <Button
      icon={ChevronLeft}
      label={t("back")}
      text="wide"
      kind="quiet"
      onClick={() => back({ screen: "home", section })}
    />
  );
}

/** @param {Session} session */
function stepAfter(session) {
  const [list, level] = [session.list.value, session.level.value];
  const next = !list && level && !session.isEmbedded && levelAfter(session, level);
  const label = t("play.next");
  if (list && list.at + 1 < list.slots.length)
    return { label, icon: ArrowRight, onClick: () => session.turn(1) };
  if (next)
    return { label, icon: ArrowRight, onClick: () => session.play(next.board, {}, { replace: true }) };
  if (session.isEmbedded) return null;
  const another = () =>
    session.place.value.made ? session.showDialog("fresh") : session.go({ screen: "home" });
  return { label: t("play.another"), icon: Sparkles, onClick: another };
}

function AfterWin() {
  const session = useSession();
  const [level, step] = [session.level.value, stepAfter(session)];
  // So that Enter goes on. A frame may not take the focus from its page.
  useEffect(() => {
    if (document.hasFocus())
      /** @type {HTMLElement | null} */ (document.querySelector(".won .primary"))?.focus();
  }, []);
  return (
    <div class="row wrap">
      {level && level.course === undefined && <b>{wordStreak(session)}</b>}
      {!session.isOwn.value && <CopyButton label={t("levels.copy")} text={resultLine(session)} />}
      {step && <Button {...step} kind="primary" />}
    </div>
  );
}

function Bar() {
  const session = useSession();
  const { game } = session;
  const { won, stuck } = playingOf(session);
  const isThinking = Boolean(session.current("hint")?.stop);
  return (
    <div class="row button-bar">
      <UndoButton of={game} kind={stuck.value ? "primary" : ""} />
      <Button
        icon={RotateCcw}
        label={t("play.restart")}
        kind={stuck.value ? "primary" : ""}
        disabled={!game.isBegun.value}
        onClick={() => game.replace(null)}
      />
      <Button
        icon={isThinking ? LoaderCircle : Lightbulb}
        label={t("hint")}
        kind="quiet"
        disabled={isThinking || won.value}
        onClick={hintsOf(session).ask}
      />
      <span hidden data-testid="walk" data-moves={game.walk.value?.moves ?? ""} />
    </div>
  );
}

/** @param {{exit?: ComponentChildren}} props  In place of Back. */
export function Playing({ exit = <BackButton /> }) {
  const session = useSession();
  const { game, activity, level, isEmbedded } = session;
  const playing = playingOf(session);
  // In someone else's page the solver is not downloaded unasked.
  useWarnings(Boolean(level.value?.lesson) && !isEmbedded);
  return (
    <main class="playing">
      <TopBar>{exit}</TopBar>
      <Board
        scene={playing.scene()}
        input={playing.input}
        label={t("stage.play")}
        narration={playing.narration()}
      />
      <div class="message">
        <ActivityCard>
          {activity.value?.answer && (
            <div class="row wrap">
              <Button
                label={t(game.isBegun.value ? "play.back" : "play.try")}
                onClick={() => session.begin(null)}
              />
              <WhyButton />
            </div>
          )}
        </ActivityCard>
        {!activity.value && (
          <PlayCard mayAskSolver={!isEmbedded}>
            <AfterWin />
          </PlayCard>
        )}
      </div>
      <Bar />
    </main>
  );
}

export function Following() {
  const session = useSession();
  const route = solutionIn(session.activity.value);
  const done = () => session.back({ ...session.sameBoardOn("draw"), solution: route?.walk });
  return (
    <main class="playing">
      <TopBar>
        <Button icon={ChevronLeft} label={t("done")} text="wide" kind="quiet" onClick={done} />
      </TopBar>
      {route && (
        <Follow route={route}>
          <ScreenshotButton label={t("screenshot.next")} kind="quiet" text="wide" />
        </Follow>
      )}
    </main>
  );
}
