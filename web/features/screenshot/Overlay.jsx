// The picture, with the board that was read drawn over it. Here a viewport's cell is one of the picture's pixels.

/** @import {Frame} from "./reader/tones.js" */
/** @import {Tracing} from "./tracing.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cursorAt, Shapes } from "../../board/Shapes.jsx";
import { Window } from "../../board/Window.jsx";
import { wordCell } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { neighbour, OFFSETS, onBoard, wholeArea } from "../../model/board.js";
import { clamp } from "../../model/camera.js";
import { lookClass } from "../../model/puzzle.js";
import { dotShape } from "../../model/shapes.js";
import { ARROWS, isPress } from "../../platform/keys.js";
import { cellAt } from "./tracing.js";

const CORNERS = /** @type {const} */ ([
  ["left", "top"],
  ["right", "top"],
  ["left", "bottom"],
  ["right", "bottom"],
]);
/** In the picture's pixels. */
const SMALLEST_FRAME = 12;
/** On the screen. A press on a handle that moves less is a tap on what lies beneath. */
const LEAST_DRAG = 8;
const [NUDGE, LONG_NUDGE] = [2, 20];

/** @param {{corner: (typeof CORNERS)[number], tracing: Tracing, viewport: Viewport, canvas: HTMLCanvasElement, onTap: (pixel: Cell) => void}} props */
function Handle({ corner: [side, end], tracing, viewport, canvas, onTap }) {
  const frame = tracing.frame.value;
  const { cell: scale, left, top } = viewport.placement.value;
  /** Where the pointer was pressed, and where the corner was then. */
  const grip = useRef(/** @type {{x: number, y: number, corner: number[], isDrag: boolean} | null} */ (null));

  /** @param {number} x @param {number} y */
  function moveTo(x, y) {
    tracing.frame.value = {
      ...frame,
      [side]:
        side === "left"
          ? clamp(x, 0, frame.right - SMALLEST_FRAME)
          : clamp(x, frame.left + SMALLEST_FRAME, canvas.width),
      [end]:
        end === "top"
          ? clamp(y, 0, frame.bottom - SMALLEST_FRAME)
          : clamp(y, frame.top + SMALLEST_FRAME, canvas.height),
    };
  }

  /** @param {PointerEvent} event */
  function drag({ clientX, clientY }) {
    if (!grip.current) return;
    const { x, y, corner } = grip.current;
    grip.current.isDrag ||= Math.hypot(clientX - x, clientY - y) >= LEAST_DRAG;
    if (grip.current.isDrag) moveTo(corner[0] + (clientX - x) / scale, corner[1] + (clientY - y) / scale);
  }

  /** @param {PointerEvent} event */
  function release({ type, clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    if (grip.current?.isDrag) tracing.reread();
    else if (grip.current && type === "pointerup")
      onTap([Math.floor((clientY - box.top) / scale), Math.floor((clientX - box.left) / scale)]);
    grip.current = null;
  }

  return (
    <button
      type="button"
      class={`handle ${side} ${end}`}
      aria-label={t(`screenshot.corner.${end}.${side}`)}
      style={{ left: `${left + frame[side] * scale}px`, top: `${top + frame[end] * scale}px` }}
      onPointerDown={(event) => {
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        grip.current = {
          x: event.clientX,
          y: event.clientY,
          corner: [frame[side], frame[end]],
          isDrag: false,
        };
      }}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={(event) => {
        const direction = ARROWS[event.key];
        // These would reach the picture's cursor. Others, such as Undo's, go on to the page.
        if (direction || isPress(event)) event.stopPropagation();
        if (!direction) return;
        event.preventDefault();
        const [down, across] = OFFSETS[direction].map((step) => step * (event.shiftKey ? LONG_NUDGE : NUDGE));
        moveTo(frame[side] + across, frame[end] + down);
        tracing.reread();
      }}
    />
  );
}

/** A frame and an arrow, which leave the picture's own piece in sight.
 * @param {Start | null} start @returns {Shape[]} */
function startShapes(start) {
  if (!start) return [];
  const { cell, facing } = start;
  return [
    ...cursorAt(cell),
    ...(facing
      ? [/** @type {const} */ ({ kind: "pointer", glyph: "arrow", from: cell, direction: facing })]
      : []),
  ];
}

/** @param {{board: Board, doubtful: Cell[], cursor: Cell | null, cell: number}} props */
function Marks({ board, doubtful, cursor, cell }) {
  const { rows, cols, cells, puzzle, start } = board;
  const lines = [
    ...Array.from({ length: rows + 1 }, (_, row) => `M-.5 ${row - 0.5}h${cols}`),
    ...Array.from({ length: cols + 1 }, (_, col) => `M${col - 0.5} -.5v${rows}`),
  ].join("");
  const drawn = [...cells.keys()].filter((at) => cells[at] !== puzzle.undrawn);
  const dots = drawn.map((at) => dotShape(Math.floor(at / cols), at % cols)).join("");
  const sight = { board, area: wholeArea(board), cell };
  return (
    <>
      <path class="ruling under" d={lines} />
      <path class="ruling" d={lines} />
      <path class="traced under" d={dots} />
      <path class="traced" d={dots} />
      <Shapes
        sight={sight}
        scale={1}
        shapes={[
          { kind: "frames", look: "cursor-rim", cells: doubtful },
          { kind: "frames", look: "marks", cells: doubtful },
          ...startShapes(start),
          ...cursorAt(cursor),
        ]}
      />
    </>
  );
}

/** Zooms to the frame, with room for its handles.
 * @param {Viewport} viewport @param {Frame} frame */
export function showFrame(viewport, { left, top, right, bottom }) {
  const { width, height } = viewport.stage.value;
  const scale = Math.min((width - 48) / (right - left), (height - 48) / (bottom - top));
  viewport.zoomTo({ x: (left + right) / 2, y: (top + bottom) / 2 }, scale);
}

/** @param {{canvas: HTMLCanvasElement, tracing: Tracing | null, viewport: Viewport, onPress: (cell: Cell) => void}} props */
export function Overlay({ canvas, tracing, viewport, onPress }) {
  const wanted = useSignal(/** @type {Cell | null} */ (null));
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.replaceChildren(canvas), [canvas]);
  const { cell: scale, left, top } = viewport.placement.value;
  const [board, frame] = [tracing?.board.value, tracing?.frame.value];
  const cursor = board && wanted.value && onBoard(board, wanted.value) ? wanted.value : null;
  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  const box = (x, y, width, height) => ({
    left: `${left + x * scale}px`,
    top: `${top + y * scale}px`,
    width: `${width * scale}px`,
    height: `${height * scale}px`,
  });

  /** @param {Cell} pixel */
  function tap([y, x]) {
    const cell = frame && cellAt(frame, [y + 0.5, x + 0.5]);
    if (cell) onPress(cell);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const direction = ARROWS[event.key];
    if (!board || !(direction || isPress(event))) return;
    event.preventDefault();
    if (!cursor) wanted.value = [0, 0];
    else if (!direction) onPress(cursor);
    else if (onBoard(board, neighbour(cursor, direction))) wanted.value = neighbour(cursor, direction);
  }

  /** @param {boolean} byKeyboard */
  const hold = (byKeyboard) => (wanted.value = byKeyboard ? (cursor ?? [0, 0]) : null);

  return (
    <Window viewport={viewport} input={{ tap, key, hold }} label={t("screenshot.stage")}>
      <div class="board" ref={holder} style={box(0, 0, canvas.width, canvas.height)} />
      {tracing && board && frame && (
        <>
          <svg
            class={`board ${lookClass(board)}`}
            data-testid="traced"
            data-rows={board.rows}
            data-cols={board.cols}
            aria-hidden="true"
            viewBox={`-0.5 -0.5 ${board.cols} ${board.rows}`}
            preserveAspectRatio="none"
            style={box(frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top)}
          >
            <Marks
              board={board}
              doubtful={tracing.doubtful.value}
              cursor={cursor}
              cell={(scale * (frame.right - frame.left)) / board.cols}
            />
          </svg>
          {CORNERS.map((corner) => (
            <Handle
              key={corner}
              corner={corner}
              tracing={tracing}
              viewport={viewport}
              canvas={canvas}
              onTap={tap}
            />
          ))}
          <p class="unseen" role="status">
            {cursor && wordCell(board, cursor)}
          </p>
        </>
      )}
    </Window>
  );
}
