/** @import {Area, Board} from "../../model/board.js" */
import { cellsPath, gridPath, leafShape, runsPath, tileShape, veinShape } from "./shapes.js";

/** @typedef {{board: Board, area: Area, cell: number}} Sight  What is in sight, and a cell's side in pixels. */

/** From this size, in pixels, each cell gets its own shape. So few then fit the stage that this is cheap. */
export const DETAILED_CELL = 16;
const GRID_CELL = 5;
const STRIP_ROWS = 20;

/** In strips, so that painting a large board makes the browser redraw one strip. @param {Sight} props */
function Runs({ board, area, cell }) {
  const count = Math.ceil((area.bottom - area.top) / STRIP_ROWS);
  const tops = Array.from({ length: count }, (_, strip) => area.top + strip * STRIP_ROWS);
  return (
    <>
      <g class="runs">
        {tops.map((top, strip) => (
          <path
            key={strip}
            d={runsPath(board, { ...area, top, bottom: Math.min(top + STRIP_ROWS, area.bottom) })}
          />
        ))}
      </g>
      {cell >= GRID_CELL && <path class="grid" d={gridPath(area)} />}
    </>
  );
}

/** @param {Sight} props */
function Pond({ board, area }) {
  const leaves = cellsPath(board, area, leafShape);
  return (
    <>
      <path class="grid" d={gridPath(area)} />
      <path class="leaf-shadows" d={leaves} transform="translate(0 0.04)" />
      <path class="leaves" d={leaves} />
      <path class="veins" d={cellsPath(board, area, veinShape)} />
    </>
  );
}

/** @param {Sight} props */
function Tiles({ board, area }) {
  return <path class="tiles" d={cellsPath(board, area, tileShape)} />;
}

const DETAILED = { frog: Pond, slide: Tiles };

/** @param {Sight} sight */
export function Cells(sight) {
  const Layer = sight.cell < DETAILED_CELL ? Runs : DETAILED[sight.board.puzzle];
  return <Layer {...sight} />;
}
