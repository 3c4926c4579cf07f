// Where the board lies on its stage. Pixels count from the stage's top left corner.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number, rows: number, cols: number}} Scene  The stage in pixels, the board in cells.
 * @typedef {{zoom: number, x: number, y: number}} Camera  Looks at (x, y), in shares of the board; zoom 1 fits it.
 * @typedef {{cell: number, left: number, top: number}} Placement  A cell's side and the grid's corner, in pixels.
 */

/** @type {Camera} */
export const FITTED = { zoom: 1, x: 0.5, y: 0.5 };

/** Room around the grid for its frame. */
export const MARGIN = 10;

const LARGEST_CELL = 112;

/** Anything less is a rounding error. */
const LEAST_ZOOM = 1.001;

/** The share of the stage that panning may leave empty. */
const MOST_SLACK = 0.4;

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** @param {Scene} scene */
function fittedCell({ width, height, rows, cols }) {
  const cell = clamp(Math.min((width - 2 * MARGIN) / cols, (height - 2 * MARGIN) / rows), 0.05, LARGEST_CELL);
  // Whole pixels keep lines crisp, but would waste much of the stage on tiny cells.
  return cell > 16 ? Math.floor(cell) : cell;
}

/** @param {Scene} scene */
export function maxZoom(scene) {
  return LARGEST_CELL / fittedCell(scene);
}

/**
 * Keeps the grid on the stage. Zooming in earns slack, without which the spot under the pointer would drift.
 * @param {number} stage @param {number} grid @param {number} focus @param {number} zoom
 */
function offset(stage, grid, focus, zoom) {
  const flush = stage - grid - MARGIN;
  const slack = Math.min(zoom - 1, 1) * Math.min(stage, grid) * MOST_SLACK;
  return clamp(stage / 2 - focus * grid, Math.min(flush, MARGIN) - slack, Math.max(flush, MARGIN) + slack);
}

/** @param {Scene} scene @param {Camera} camera @returns {Placement} */
export function place(scene, camera) {
  const zoom = clamp(camera.zoom, 1, maxZoom(scene));
  const cell = fittedCell(scene) * zoom;
  return {
    cell,
    left: offset(scene.width, cell * scene.cols, camera.x, zoom),
    top: offset(scene.height, cell * scene.rows, camera.y, zoom),
  };
}

/**
 * Zooms by `factor` and carries the spot under `from` to `to`: a pan, a zoom or a pinch.
 * @param {Scene} scene @param {Camera} camera @param {Point} from @param {Point} to @param {number} factor
 * @returns {Camera}
 */
export function moveCamera(scene, camera, from, to, factor) {
  const before = place(scene, camera);
  const zoom = clamp((before.cell / fittedCell(scene)) * factor, 1, maxZoom(scene));
  if (zoom < LEAST_ZOOM) return FITTED;
  const cell = fittedCell(scene) * zoom;
  return {
    zoom,
    x: ((from.x - before.left) / before.cell + (scene.width / 2 - to.x) / cell) / scene.cols,
    y: ((from.y - before.top) / before.cell + (scene.height / 2 - to.y) / cell) / scene.rows,
  };
}

/** The cells that are at least partly in sight.
 * @param {Scene} scene @param {Placement} placement @returns {Area} */
export function visibleArea(scene, { cell, left, top }) {
  return {
    top: Math.max(0, Math.floor(-top / cell)),
    left: Math.max(0, Math.floor(-left / cell)),
    bottom: Math.min(scene.rows, Math.ceil((scene.height - top) / cell)),
    right: Math.min(scene.cols, Math.ceil((scene.width - left) / cell)),
  };
}
