/** @import {Look} from "../../model/puzzle.js" */
import { pose } from "../../model/geometry.js";
import { cellsPath, gridPath } from "../../model/shapes.js";
import { SlideRoute, SlideStart } from "./Route.jsx";
import "./style.css";

/** A square that a round-cornered stroke completes to a tile.
 * @param {number} row @param {number} col */
function tileShape(row, col) {
  return `M${col - 0.375} ${row - 0.375}h.75v.75h-.75z`;
}

/** @type {Look} */
export const look = {
  Cells: ({ board, area }) => (
    <>
      <path class="mortar" d={gridPath(area)} />
      <path class="tiles" d={cellsPath(board, area, tileShape)} />
    </>
  ),
  Start: SlideStart,
  Route: SlideRoute,
  Target: ({ from, to, scale }) => (
    <>
      <path class="lane" d={`M${to[1]} ${to[0]}L${from[1]} ${from[0]}`} />
      <circle class="target" r="0.15" transform={pose(to, 0, scale)} />
    </>
  ),
  Brush: () => <rect class="wall-sample" x="-0.33" y="-0.33" width="0.66" height="0.66" rx="0.12" />,
  Piece: () => <circle class="start-ring" r="0.28" />,
};
