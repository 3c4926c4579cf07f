// A solution one move at a time, for a player who makes each in the game. Nothing here changes the board.

import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleCheck, RotateCcw } from "lucide";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { playbackOf } from "../../board/playback.js";
import { Stage } from "../../board/Stage.jsx";
import { t } from "../../locales/index.js";
import { rowAndCol } from "../../model/board.js";
import { useSession, useUndo } from "../../session/context.js";
import { Button, UndoButton } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { createFollowing, stepAt } from "./steps.js";
import "./style.css";

const MOVES_AHEAD = 4;
/** @type {Record<string, typeof ArrowUp>} */
const ICONS = { U: ArrowUp, R: ArrowRight, D: ArrowDown, L: ArrowLeft };
/** @type {Record<string, number | undefined>} */
const KEYS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Backspace: -1 };

/** @param {{route: Route, children: ComponentChildren}} props  The children end its bar. */
export function Follow({ route, children }) {
  const session = useSession();
  const board = session.board.value;
  const following = useMemo(() => createFollowing(session, route), [route]);
  const step = following.step.value;
  const { start, moves } = route.walk;
  const playback = playbackOf(route);
  const ahead = [...moves.slice(step, step + MOVES_AHEAD)];
  const next = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useUndo(following);

  useLayoutEffect(() => {
    if (step === playback.step.peek() + 1) playback.stepBy(1);
    else playback.seek(step);
  }, [step]);

  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      const steps = KEYS[event.key];
      if (!steps || event.altKey || session.dialog.value) return;
      event.preventDefault();
      following.goTo(following.step.value + steps);
    }
    next.current?.focus({ preventScroll: true });
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [following]);

  /** @param {Cell} cell */
  const tap = (cell) => following.goTo(stepAt(route.stops, cell, step) ?? step);
  const pointers = ahead
    .slice(0, 1)
    .map(
      (direction) =>
        /** @type {const} */ ({ kind: "pointer", glyph: "arrow", from: route.stops[step], direction }),
    );

  return (
    <>
      <Stage
        scene={{ board, route, position: playback.position, over: pointers }}
        input={{ tap }}
        viewport={session.viewport}
        label={t("follow.stage")}
      />
      <div class="message" data-testid="follow" data-step={step}>
        <p role="status">
          {step === 0 && !board.start && `${t("solved.start", rowAndCol(start))} `}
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
          onClick={() => following.goTo(step + 1)}
        >
          {ahead.map((direction, at) => (
            <Icon key={step + at} of={ICONS[direction]} />
          ))}
          {ahead.length === 0 && <Icon of={CircleCheck} />}
        </button>
        <small>{t("follow.guide")}</small>
      </div>
      <div class="row button-bar">
        <UndoButton of={following} />
        <Button
          icon={RotateCcw}
          label={t("play.restart")}
          disabled={step === 0}
          onClick={() => following.goTo(0)}
        />
        {children}
      </div>
    </>
  );
}
