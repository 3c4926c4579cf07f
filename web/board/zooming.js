/** @import {Point} from "../model/camera.js" */
/** @import {Viewport} from "./viewport.js" */

/**
 * Brings a spot to the middle of the stage.
 * @param {Viewport} viewport @param {Point} spot  In cells, from the grid's corner. @param {number} side  Of a cell afterwards, in pixels.
 */
export function zoomTo(viewport, { x, y }, side) {
  const { cell, left, top } = viewport.placement.value;
  const { width, height } = viewport.stage.value;
  viewport.move({ x: left + x * cell, y: top + y * cell }, { x: width / 2, y: height / 2 }, side / cell);
}
