// Takes the desk's place while a board is on show that is too large to edit or play.

/** @import {ComponentChildren} from "preact" */
/** @import {Viewport} from "../../board/viewport.js" */
/** @import {Level} from "./viewing.js" */
import { computed, useComputed } from "@preact/signals";
import { ArrowLeft, LoaderCircle, Route, Scan, Square } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import { createViewport } from "../../board/viewport.js";
import { gameNames } from "../../board/wording.js";
import { ZoomButtons } from "../../board/Zoom.jsx";
import { t } from "../../locales/index.js";
import { isLarge, MAX_SIDE } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { Canvas } from "./Canvas.jsx";
import { Card } from "./Card.jsx";
import "./style.css";
import { viewingOf } from "./viewing.js";

/** @param {{level: Level, viewport: Viewport}} props */
function LiveCanvas({ level: { board, answer }, viewport }) {
  const { search } = viewingOf(useSession());
  return (
    <Canvas
      viewport={viewport}
      board={board}
      settled={useComputed(() => search.value?.cells).value}
      stops={answer?.status === "solved" ? answer.route.stops : undefined}
      marks={answer?.status === "unsolvable" ? answer.reason.cells : undefined}
    />
  );
}

/** @param {{level: Level}} props */
function MainBar({ level: { answer } }) {
  const { isSolving, solve, stop } = viewingOf(useSession());
  const isOpen = !answer || answer.status === "unknown";
  return (
    <div class="row main-bar">
      {isOpen && (
        <Button
          icon={isSolving.value ? LoaderCircle : Route}
          label={t("solve")}
          kind="primary"
          disabled={isSolving.value}
          onClick={solve}
        />
      )}
      {isSolving.value && <Button icon={Square} label={t("stop")} onClick={stop} />}
    </div>
  );
}

/** @param {{children: ComponentChildren}} props  The footer. */
export function Workspace({ children }) {
  const session = useSession();
  const { shown, level, turn, leave } = viewingOf(session);
  const viewport = useMemo(
    () => createViewport(computed(() => level.value?.board ?? session.board.value)),
    [],
  );
  useEffect(() => {
    addEventListener("pagehide", leave);
    return () => removeEventListener("pagehide", leave);
  }, []);
  if (!shown.value || !level.value) return null;
  const { name, at, levels } = shown.value;
  const { board } = level.value;
  return (
    <main class="workspace large">
      <div class="toolbar row">
        <Button icon={ArrowLeft} label={t("large.back")} onClick={() => session.begin(null)} />
        <div class="row zoom push">
          <ZoomButtons viewport={viewport} />
        </div>
      </div>
      <LiveCanvas level={level.value} viewport={viewport} />
      <div class="panel">
        <div class="row guide" data-testid="guide">
          <p>
            <b>
              {gameNames(board)} · {t("size", { rows: board.rows, cols: board.cols })}
            </b>
            {name && <bdi>{name}</bdi>}{" "}
            {t(isLarge(board) ? "large.guide" : "large.among", { limit: MAX_SIDE })}
          </p>
        </div>
        <MainBar level={level.value} />
        {levels.length > 1 && <Stepper subject="pager" at={at} total={levels.length} onTurn={turn} />}
        <Card viewport={viewport} />
        {children}
      </div>
    </main>
  );
}

/** Under Open: the way back to the last large board. */
export default function LastLarge() {
  const session = useSession();
  const last = viewingOf(session).last();
  if (!last || session.isViewing.value) return null;
  function show() {
    session.showDialog(null);
    session.begin({ kind: "large" });
  }
  return (
    <div class="row last-large">
      <Button icon={Scan} label={t("large.again")} onClick={show} />
      <small dir="auto">{last.name}</small>
    </div>
  );
}
