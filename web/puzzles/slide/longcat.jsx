// Longcat: a ginger cat that stretches over a chequered floor.

/** @import {Look} from "../../model/puzzle.js" */
import { isOpen } from "../../model/board.js";
import { ANGLES, pose } from "../../model/geometry.js";
import { cellsPath } from "../../model/shapes.js";
import { Brush, Chequers, Target } from "./floor.jsx";
import { Trail } from "./Route.jsx";
import "./longcat.css";

const LAYERS = ["outline", "trail", "stripes"];
const MIRRORS = ["", "scale(-1 1)"];
/** Where the eyes look, in hundredths of a cell. */
const GAZES = { U: [0, -2.5], R: [2.5, 0], D: [0, 2.5], L: [-2.5, 0] };

/** @param {number} row @param {number} col */
const square = (row, col) => `M${col - 0.5} ${row - 0.5}h1v1h-1z`;

/** Always upright, and one cell large.
 * @param {{facing?: Direction, isContent?: boolean}} props */
function Face({ facing, isContent }) {
  const [x, y] = facing ? GAZES[facing] : [0, 0];
  return (
    <g class="cat" transform="scale(0.01)">
      <path
        class="fur"
        d="M-40-14Q-44-36-39-47Q-25-43-16-33Q0-37 16-33Q25-43 39-47Q44-36 40-14Q47 2 44 17Q38 43 0 43T-44 17Q-47 2-40-14z"
      />
      <path class="brow" d="M0-31v9M-9-30l1 6M9-30l-1 6" />
      <ellipse class="muzzle" cy="22" rx="21" ry="15" />
      {MIRRORS.map((mirror) => (
        <g key={mirror} transform={mirror}>
          <path class="pink" d="M35-39Q38-31 36-22L23-31z" />
          <path class="line whiskers" d="M27 17l14-3M27 24l13 3" />
          <path class="line" d="M0 17v4Q4 28 10 23" />
        </g>
      ))}
      <path class="pink" d="M-6 11h12L0 18z" />
      <g transform={`translate(${x} ${y})`}>
        {isContent ? (
          <path class="line smiling" d="M-26 2q7-10 14 0M12 2q7-10 14 0" />
        ) : (
          <>
            <path class="eyes" d="M-19-3v4M19-3v4" />
            <path class="glints" d="M-17-4h0M21-4h0" />
          </>
        )}
      </g>
    </g>
  );
}

/** @param {Sight} sight */
function Floor(sight) {
  const { board, area } = sight;
  /** @param {number} row @param {number} col */
  const shadow = (row, col) => (isOpen(board, [row - 1, col]) ? "" : `M${col - 0.5} ${row - 0.58}h1v.08h-1z`);
  return (
    <>
      <Chequers {...sight} shape={square} />
      <path class="skirting" d={cellsPath(board, area, shadow)} />
    </>
  );
}

/** @type {Look} */
export const longcat = {
  name: "longcat",
  Cells: Floor,
  Start: ({ start, scale }) => (
    <g transform={pose(start.cell, 0, scale)}>
      <Face />
    </g>
  ),
  Route({ route, ...props }) {
    const rump = pose(route.stops[0], ANGLES[route.walk.moves[0] ?? "U"], 0.01);
    return (
      <Trail {...props} route={route} layers={LAYERS} Head={Face}>
        {["tail-outline", "tail"].map((name) => (
          <path key={name} class={name} transform={rump} d="M0 30C-26 26-26-8-4-10C12-11 16 8 3 10" />
        ))}
      </Trail>
    );
  },
  Target,
  Brush,
  Piece: () => <Face />,
};
