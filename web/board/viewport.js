/** @import {Point} from "../model/camera.js" */
import { computed, signal } from "@preact/signals";
import { FITTED, maxZoom, moveCamera, place, visibleArea } from "../model/camera.js";

/** In pixels. Zooming is offered for smaller cells. */
const COMFORTABLE_CELL = 18;

/** Zoom and pan. A board of another size is fitted afresh.
 * @param {ReadonlySignal<Pick<Board, "rows" | "cols">>} board */
export function createViewport(board) {
  const stage = signal({ width: 0, height: 0 });
  const camera = signal(FITTED);
  const hand = signal(false);
  const rows = computed(() => board.value.rows);
  const cols = computed(() => board.value.cols);
  const scene = computed(() => ({ ...stage.value, rows: rows.value, cols: cols.value }));
  const placement = computed(() => place(scene.value, camera.value));

  function fit() {
    camera.value = FITTED;
    hand.value = false;
  }

  /** @param {Point} from @param {Point} to @param {number} factor */
  function move(from, to, factor = 1) {
    camera.value = moveCamera(scene.value, camera.value, from, to, factor);
    if (camera.value === FITTED) fit();
  }

  rows.subscribe(fit);
  cols.subscribe(fit);

  return {
    stage,
    /** Whether a drag pans. With the whole board in sight there is nothing to pan. */
    hand: computed(() => hand.value),
    placement,
    area: computed(() => visibleArea(scene.value, placement.value)),
    zoomed: computed(() => camera.value !== FITTED),
    cramped: computed(() => placement.value.cell < COMFORTABLE_CELL),
    canZoomIn: computed(() => camera.value.zoom < maxZoom(scene.value)),
    fit,
    move,

    /** Pans to a cell that is out of sight, or half so.
     * @param {Cell} target */
    reveal([row, col]) {
      const { cell, left, top } = placement.value;
      const { width, height } = stage.value;
      const [x, y] = [left + (col + 0.5) * cell, top + (row + 0.5) * cell];
      const room = Math.min(x, y, width - x, height - y);
      if (camera.value !== FITTED && room < cell / 2) move({ x, y }, { x: width / 2, y: height / 2 });
    },

    /**
     * Brings a spot to the middle of the stage.
     * @param {Point} spot  In cells, from the grid's corner.
     * @param {number} side  Of a cell afterwards, in pixels.
     */
    zoomTo({ x, y }, side) {
      const { cell, left, top } = placement.value;
      const { width, height } = stage.value;
      move({ x: left + x * cell, y: top + y * cell }, { x: width / 2, y: height / 2 }, side / cell);
    },

    /** @param {boolean} isOn */
    setHand: (isOn) => (hand.value = isOn),

    /** @param {number} factor */
    zoomBy(factor) {
      const centre = { x: stage.value.width / 2, y: stage.value.height / 2 };
      move(centre, centre, factor);
    },
  };
}

/** @typedef {ReturnType<typeof createViewport>} Viewport */
