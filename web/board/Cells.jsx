import { useMemo } from "preact/hooks";
import { DETAILED_CELL, lookOf } from "../model/puzzle.js";
import { gridPath, runsPath } from "../model/shapes.js";

const GRID_CELL = 5;
const STRIP_ROWS = 20;

/** @param {{board: Board, area: Area}} props */
function Strip({ board, area }) {
  const { cells, cols } = board;
  // As text, two strips are compared far faster than one is drawn.
  const content = new TextDecoder().decode(cells.subarray(area.top * cols, area.bottom * cols));
  return <path d={useMemo(() => runsPath(board, area), [content, cols, ...Object.values(area)])} />;
}

/** Draws the cells in strips, so that a stroke on a large board redraws only one strip.
 * @param {Sight} props */
function Runs({ board, area, cell }) {
  const count = Math.ceil((area.bottom - area.top) / STRIP_ROWS);
  const tops = Array.from({ length: count }, (_, strip) => area.top + strip * STRIP_ROWS);
  return (
    <>
      <g class="runs">
        {tops.map((top, strip) => (
          <Strip
            key={strip}
            board={board}
            area={{ ...area, top, bottom: Math.min(top + STRIP_ROWS, area.bottom) }}
          />
        ))}
      </g>
      {cell >= GRID_CELL && <path class="grid" d={gridPath(area)} />}
    </>
  );
}

/** @param {Sight} sight */
export function Cells(sight) {
  const Layer = sight.cell < DETAILED_CELL ? Runs : lookOf(sight.board).Cells;
  return <Layer {...sight} />;
}
