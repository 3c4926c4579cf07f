import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { gridBox, Window } from "../../board/Window.jsx";
import { ZOOM_STEP } from "../../board/Zoom.jsx";
import { t } from "../../locales/index.js";
import { OFFSETS } from "../../model/board.js";
import { ARROWS } from "../../platform/keys.js";
import { solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { createPainter } from "./painting.js";

const PAN_PIXELS = 80;
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP };
/** A sharper canvas is slower to pan, and looks no better. */
const MOST_PIXEL_RATIO = 2;

/** @param {Viewport} viewport @param {KeyboardEvent} event */
function steer(viewport, event) {
  const [direction, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(direction || factor)) return;
  event.preventDefault();
  if (factor) viewport.zoomBy(factor);
  if (!direction) return;
  const [down, across] = OFFSETS[direction];
  viewport.move({ x: across * PAN_PIXELS, y: down * PAN_PIXELS }, { x: 0, y: 0 });
}

/** Changes with the theme, which a canvas does not follow by itself. */
function useIsDark() {
  const isDark = useSignal(matchMedia("(prefers-color-scheme: dark)").matches);
  useEffect(() => {
    const query = matchMedia("(prefers-color-scheme: dark)");
    query.onchange = () => (isDark.value = query.matches);
    return () => (query.onchange = null);
  }, []);
  return isDark.value;
}

/** The board on a canvas, to zoom and pan, with what the search has found. */
export function Canvas() {
  const { viewport, board: shown, activity, current } = useSession();
  const [board, answer] = [shown.value, activity.value?.answer];
  const stops = solutionIn(activity.value)?.stops;
  const marks = answer?.status === "unsolvable" ? answer.reason.cells : undefined;
  const settled = current("search")?.cells;
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const paint = useRef(/** @type {ReturnType<typeof createPainter> | null} */ (null));
  const looks = [board, stops, marks, settled, useIsDark()];
  const [placement, area, stage] = [viewport.placement.value, viewport.area.value, viewport.stage.value];
  const ratio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);

  useLayoutEffect(() => {
    if (canvas.current) paint.current = createPainter(canvas.current, { board, stops, marks, settled });
  }, looks);
  useLayoutEffect(() => {
    if (stage.width > 0) paint.current?.(placement, area);
  }, [...looks, placement, ratio]);

  return (
    <Window viewport={viewport} input={{ key: (event) => steer(viewport, event) }} label={t("large.stage")}>
      <canvas
        ref={canvas}
        class={`whole-stage puzzle-${board.puzzle.name}`}
        width={Math.round(stage.width * ratio)}
        height={Math.round(stage.height * ratio)}
      />
      <div class="board" {...gridBox(board, viewport)} />
    </Window>
  );
}
