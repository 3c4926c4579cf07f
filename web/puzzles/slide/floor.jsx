// What both games have on their floor.

import { pose } from "../../model/geometry.js";
import { cellsPath } from "../../model/shapes.js";
import "./style.css";

/** The free cells in two tints, since some arguments speak of a chessboard.
 * @param {Sight & {shape: (row: number, col: number) => string}} props */
export function Chequers({ board, area, shape }) {
  return ["tiles", "tiles dark"].map((name, colour) => (
    <path
      key={name}
      class={name}
      d={cellsPath(board, area, (row, col) => ((row + col) % 2 === colour ? shape(row, col) : ""))}
    />
  ));
}

/** @param {{from: Cell, to: Cell, scale: number}} props */
export const Target = ({ from, to, scale }) => (
  <>
    <path class="lane" d={`M${to[1]} ${to[0]}L${from[1]} ${from[0]}`} />
    <circle class="target" r="0.15" transform={pose(to, 0, scale)} />
  </>
);

export const Brush = () => (
  <rect class="wall-sample" x="-0.33" y="-0.33" width="0.66" height="0.66" rx="0.12" />
);
