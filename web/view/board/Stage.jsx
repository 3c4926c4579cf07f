/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Cell} from "../../model/board.js" */
/** @import {Sight} from "./Cells.jsx" */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawKey } from "../../app/shortcuts.js";
import { t } from "../../locales/index.js";
import { onBoard } from "../../model/board.js";
import { MARGIN } from "../../model/camera.js";
import { useApp } from "../context.js";
import { Cells } from "./Cells.jsx";
import { boardClass, Ground, Pieces, pieceScale } from "./Drawing.jsx";
import { createGestures } from "./gestures.js";
import { Narrator } from "./Narrator.jsx";
import { Cursor, Marks, PlaySigns, StudySigns } from "./Signs.jsx";

/** The solver's route if there is one, or else the player's. @param {Sight} sight */
function Walker(sight) {
  const { editor, solving, playback, play, stride } = useApp();
  if (sight.board !== editor.board.value) return <Pieces sight={sight} route={null} />;
  if (solving.solution.value)
    return <Pieces sight={sight} route={solving.solution.value} position={playback.position.value} />;
  if (solving.route.value || editor.mode.value === "edit")
    return <Pieces sight={sight} route={solving.route.value} />;
  return <Pieces sight={sight} route={play.route.value} position={stride.value} />;
}

/** @param {{hovered: ReadonlySignal<Cell | null>}} props */
function Hover({ hovered }) {
  const { editor } = useApp();
  const cell = hovered.value;
  if (!cell || !onBoard(editor.board.value, cell) || editor.tool.value === "pan") return null;
  return <rect class="hover" x={cell[1] - 0.47} y={cell[0] - 0.47} width="0.94" height="0.94" rx="0.12" />;
}

/** The box of the SVG is exactly the grid of cells; its frame lies outside. @param {{hovered: ReadonlySignal<Cell | null>}} props */
function Board({ hovered }) {
  const { editor, viewport, studies } = useApp();
  const drawing = editor.preview.value;
  const board = drawing ?? studies.proposal.value?.board ?? editor.board.value;
  const { puzzle, rows, cols } = board;
  const { cell, left, top } = viewport.placement.value;
  const sight = { board, area: viewport.area.value, cell };
  const Signs = editor.mode.value === "play" ? PlaySigns : StudySigns;
  return (
    <svg
      class={boardClass(sight)}
      data-testid="board"
      data-rows={rows}
      data-cols={cols}
      role="img"
      aria-label={t("board.label", { puzzle: t(`puzzle.${puzzle}`), rows, cols })}
      viewBox={`-0.5 -0.5 ${cols} ${rows}`}
      style={{ left: `${left}px`, top: `${top}px`, width: `${cols * cell}px`, height: `${rows * cell}px` }}
    >
      <Ground board={board} frame={MARGIN / cell} />
      <Cells {...sight} />
      {!drawing && <Marks {...sight} />}
      <Walker {...sight} />
      {!drawing && <Signs sight={sight} scale={pieceScale(sight)} />}
      <Cursor {...sight} />
      <Hover hovered={hovered} />
    </svg>
  );
}

/** The window through which the board is seen, and which takes its pointer events and keys. */
export function Stage() {
  const app = useApp();
  const { rows, cols } = app.editor.board.value;
  const { hovered, handlers } = useMemo(() => createGestures(app), [app]);
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));

  useLayoutEffect(() => {
    const stage = /** @type {HTMLDivElement} */ (element.current);
    const measure = () =>
      (app.viewport.stage.value = { width: stage.clientWidth, height: stage.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(stage);
    return () => observer.disconnect();
  }, [app]);

  return (
    <div
      class={`stage tool-${app.editor.tool.value}`}
      style={{ "--aspect": rows / cols }}
      ref={element}
      // Screen readers pass the arrow keys on only to this role.
      role="application"
      aria-label={t(`stage.${app.editor.mode.value}`)}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is a control
      tabIndex={0}
      onFocus={(event) => (app.pen.held.value = event.currentTarget.matches(":focus-visible"))}
      onBlur={() => (app.pen.held.value = false)}
      onKeyDown={(event) => drawKey(app, event)}
      {...handlers}
    >
      <Board hovered={hovered} />
      <Narrator />
    </div>
  );
}
