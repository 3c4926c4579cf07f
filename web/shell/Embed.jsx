// The page inside someone else's: one puzzle or pack, to play only. The solver starts with the first hint.

/** @import {Session} from "../session/session.js" */
import { ExternalLink, Lightbulb, LoaderCircle, RotateCcw, Square, Undo2 } from "lucide";
import { render } from "preact";
import { gameTitle } from "../board/wording.js";
import { askHint } from "../features/hint/triggers.jsx";
import { listOf } from "../features/open/index.jsx";
import { BackToWalk, PlayCard, playingOf, Tally } from "../features/play/index.jsx";
import { t, tFor } from "../locales/index.js";
import "../locales/late/words.js";
import { findLinkCode } from "../model/link.js";
import { isPress } from "../platform/keys.js";
import { SessionContext, useSession } from "../session/context.js";
import { createSession } from "../session/session.js";
import { VIEWS } from "../session/views.js";
import { createSolver } from "../solver/client.js";
import { Button } from "../ui/controls.jsx";
import { Icon } from "../ui/Icon.jsx";
import { NoticeText } from "../ui/Notice.jsx";
import { Stepper } from "../ui/Stepper.jsx";
import { Board } from "./Desk.jsx";
import "./embed.lazy.css";
import { createLanguage } from "./language.js";
import { NextButton, nextOf } from "./levels.jsx";
import { Toast } from "./Notices.jsx";

function Controls() {
  const session = useSession();
  const { game } = session;
  const stop = session.activity.value?.stop;
  const hasWon = playingOf(session).won.value;
  return (
    <div class="row main-bar">
      {hasWon && nextOf(session) && <NextButton />}
      {!hasWon && (
        <Button
          icon={stop ? LoaderCircle : Lightbulb}
          label={t("hint")}
          kind="primary"
          disabled={Boolean(stop)}
          onClick={() => askHint(session)}
        />
      )}
      {stop && <Button icon={Square} label={t("stop")} text="never" onClick={stop} />}
      <Tally />
      <Button
        icon={Undo2}
        label={t("undo")}
        text="wide"
        kind="undo push"
        disabled={!game.canUndo.value}
        onClick={() => game.undo()}
      />
      <Button
        icon={RotateCcw}
        label={t("play.restart")}
        text="wide"
        kind="undo"
        disabled={!game.isBegun.value}
        onClick={() => game.replace(null)}
      />
    </div>
  );
}

function Game() {
  const session = useSession();
  const { board, list } = session.desk.entry.value;
  const pack = listOf(session).value;
  const total = pack?.codes.length ?? 1;
  const activity = session.activity.value;
  const view = activity && VIEWS[activity.kind];
  return (
    <main class="embed">
      <header>
        <div class="row">
          <h1 dir="auto">{pack?.name || gameTitle(board)}</h1>
          <a
            class="button quiet push"
            href={`index.html${location.hash}`}
            target="_blank"
            rel="noopener"
            title={t("embed.open")}
            aria-label={t("embed.open")}
          >
            <Icon of={ExternalLink} />
          </a>
        </div>
        <p>
          {pack?.author && <b dir="auto">{pack.author}</b>} {tFor(board.puzzle, "rule")}
        </p>
      </header>
      <Board />
      <Controls />
      <div class="panel">
        {list && total > 1 && (
          <Stepper
            subject="pager"
            testId="pager"
            at={list.at}
            total={total}
            onTurn={(steps) => session.openListed(list.id, (list.at + steps + total) % total)}
          />
        )}
        {view ? (
          <view.Card activity={activity}>
            <BackToWalk />
          </view.Card>
        ) : (
          <PlayCard isAlone />
        )}
      </div>
      <Toast />
    </main>
  );
}

/** @param {Session} session @param {KeyboardEvent} event */
function onKeyDown(session, event) {
  const isOwn = event.target instanceof Element && event.target.matches("input, .moves") && !isPress(event);
  if (!isOwn && !event.altKey && !event.ctrlKey && !event.metaKey && playingOf(session).key(event))
    event.preventDefault();
}

/** @param {HTMLElement} root */
export async function embed(root) {
  // Moves last as long as the tab. Nothing is added to the visitor's saved work, and blocked storage needs no word.
  const session = createSession(
    createSolver,
    () => sessionStorage,
    () => /** @type {Storage} */ ({}),
  );
  await createLanguage(session).start();
  const isOpen = session.openLink(findLinkCode(location.hash) ?? "");
  const refusal = !isOpen && session.notice.value;
  addEventListener("hashchange", () => location.reload());
  if (isOpen) addEventListener("keydown", (event) => onKeyDown(session, event));
  render(
    <SessionContext.Provider value={session}>
      {refusal ? (
        <main class="embed">
          <NoticeText notice={refusal} />
        </main>
      ) : (
        <Game />
      )}
    </SessionContext.Provider>,
    root,
  );
}
