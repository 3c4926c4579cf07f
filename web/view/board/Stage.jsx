/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Cell} from "../../model/board.js" */
/** @import {Route} from "../../model/rules.js" */
/** @import {Sight} from "./Cells.jsx" */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { inArea, onBoard } from "../../model/board.js";
import { MARGIN } from "../../model/camera.js";
import { useApp } from "../context.js";
import { Cells, DETAILED_CELL } from "./Cells.jsx";
import { FrogRoute, FrogStart } from "./FrogRoute.jsx";
import { pose } from "./geometry.js";
import { createGestures } from "./gestures.js";
import { SlideRoute, SlideStart } from "./SlideRoute.jsx";
import { frameShape } from "./shapes.js";

/** @typedef {Sight & {route: Route, position: number, scale: number}} RouteProps  `scale` enlarges the pieces. */

const PIECES = {
  frog: { Start: FrogStart, Route: FrogRoute },
  slide: { Start: SlideStart, Route: SlideRoute },
};

/** A piece is never drawn smaller than on a cell of this many pixels. */
const SMALLEST_PIECE = 18;
const MOST_CIRCLED_MARKS = 20;

/** @param {Sight} sight */
function Pieces(sight) {
  const { editor, solving, playback } = useApp();
  const { board, cell } = sight;
  const { Start, Route } = PIECES[board.puzzle];
  const scale = Math.max(1, SMALLEST_PIECE / cell);
  const route = board === editor.board.value ? solving.route.value : null;
  if (!route) return board.start && <Start start={board.start} scale={scale} />;
  const last = route.stops.length - 1;
  const position = solving.solution.value ? Math.min(playback.position.value, last) : last;
  return <Route {...sight} route={route} position={position} scale={scale} />;
}

/** The cells that a reason names. @param {Sight} sight */
function Marks({ board, area, cell }) {
  const { editor, solving } = useApp();
  const marks = solving.marks.value;
  if (!marks || board !== editor.board.value) return null;
  const shown = marks.filter((mark) => inArea(area, mark));
  const hardToFind = cell < DETAILED_CELL && marks.length <= MOST_CIRCLED_MARKS;
  return (
    <g class="marks">
      <path d={shown.map((mark) => frameShape(...mark)).join("")} />
      {hardToFind &&
        shown.map((mark) => <circle key={mark} r="1" transform={pose(mark, 0, DETAILED_CELL / cell)} />)}
    </g>
  );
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
  const { editor, viewport } = useApp();
  const board = editor.shownBoard.value;
  const { puzzle, rows, cols } = board;
  const { cell, left, top } = viewport.placement.value;
  const sight = { board, area: viewport.area.value, cell };
  const frame = MARGIN / cell;
  return (
    <svg
      class={`board puzzle-${puzzle} ${cell < DETAILED_CELL ? "coarse" : ""}`}
      data-testid="board"
      data-rows={rows}
      data-cols={cols}
      role="img"
      aria-label={t("board.label", { puzzle: t(`puzzle.${puzzle}`), rows, cols })}
      viewBox={`-0.5 -0.5 ${cols} ${rows}`}
      style={{ left: `${left}px`, top: `${top}px`, width: `${cols * cell}px`, height: `${rows * cell}px` }}
    >
      <rect
        class="ground"
        x={-0.5 - frame}
        y={-0.5 - frame}
        width={cols + 2 * frame}
        height={rows + 2 * frame}
        rx={1.6 * frame}
      />
      <Cells {...sight} />
      <Marks {...sight} />
      <Pieces {...sight} />
      <Hover hovered={hovered} />
    </svg>
  );
}

/** The window through which the board is seen, and which takes its pointer events. */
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
      {...handlers}
    >
      <Board hovered={hovered} />
    </div>
  );
}
