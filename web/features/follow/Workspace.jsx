// A solution one move at a time, for a player who makes each in the game. Nothing here changes the board.

/** @import {ComponentChildren} from "preact" */
/** @import {Cell} from "../../model/board.js" */
/** @import {Following} from "../../session/activity.js" */
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleCheck, RotateCcw, Undo2 } from "lucide";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { playbackOf } from "../../board/playback.js";
import { Stage } from "../../board/Stage.jsx";
import { t } from "../../locales/index.js";
import { place } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { stepAt } from "./steps.js";
import "./style.css";

const MOVES_AHEAD = 4;
/** @type {Record<string, typeof ArrowUp>} */
const ICONS = { U: ArrowUp, R: ArrowRight, D: ArrowDown, L: ArrowLeft };
/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Backspace: -1 };

/** @param {{activity: Following, children: ComponentChildren}} props */
function Follower({ activity: { answer, step }, children }) {
  const session = useSession();
  const board = session.board.value;
  const { route } = answer;
  const { start, moves } = route.walk;
  const playback = playbackOf(route);
  const ahead = [...moves.slice(step, step + MOVES_AHEAD)];
  const next = useRef(/** @type {HTMLButtonElement | null} */ (null));

  useLayoutEffect(() => {
    if (step === playback.step.peek() + 1) playback.stepBy(1);
    else playback.seek(step);
  }, [step]);
  useEffect(() => {
    scrollTo(0, 0);
    next.current?.focus({ preventScroll: true });
  }, []);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const steps = KEYS[event.key];
    if (!steps || event.altKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    session.follow(step + steps);
  }

  /** @param {Cell} cell */
  const tap = (cell) => session.follow(stepAt(route.stops, cell, step) ?? step);
  const pointers = ahead
    .slice(0, 1)
    .map(
      (direction) =>
        /** @type {const} */ ({ kind: "pointer", glyph: "arrow", from: route.stops[step], direction }),
    );

  return (
    <main class="workspace follow" data-testid="follow" data-step={step} onKeyDown={onKeyDown}>
      <div class="toolbar row">
        <Button
          icon={Undo2}
          label={t("follow.back")}
          disabled={step === 0}
          onClick={() => session.follow(step - 1)}
        />
        <Button
          icon={RotateCcw}
          label={t("follow.restart")}
          text="never"
          disabled={step === 0}
          onClick={() => session.follow(0)}
        />
        <Button label={t("done")} kind="push" onClick={() => session.begin({ kind: "answer", answer })} />
      </div>
      <Stage
        scene={{ board, route, position: playback.position, over: pointers }}
        input={{ tap }}
        viewport={session.viewport}
        label={t("follow.stage")}
      />
      <div class="panel">
        <p role="status">
          {step === 0 && !board.start && <b>{t("solved.start", place(start))} </b>}
          {ahead.length > 0
            ? t("follow.place", { number: step + 1, total: moves.length, direction: t(`facing.${ahead[0]}`) })
            : t("follow.end")}
        </p>
        <button
          type="button"
          class="button ahead"
          ref={next}
          aria-label={t("follow.next")}
          aria-disabled={ahead.length === 0}
          onClick={() => session.follow(step + 1)}
        >
          {ahead.map((direction, at) => (
            <Icon key={step + at} of={ICONS[direction]} />
          ))}
          {ahead.length === 0 && <Icon of={CircleCheck} />}
        </button>
        <ProgressBar share={step / moves.length} />
        <small>{t("follow.guide")}</small>
        {children}
      </div>
    </main>
  );
}

/** @param {{children: ComponentChildren}} props  The footer. */
export function Workspace({ children }) {
  const activity = useSession().activity.value;
  return activity?.kind === "follow" ? <Follower activity={activity}>{children}</Follower> : null;
}
