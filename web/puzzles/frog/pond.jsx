// Kaeru Jump: a frog on lily leaves, which sink behind it.

/** @import {Look} from "../../model/puzzle.js" */
/** @import {Moment} from "./Route.jsx" */
import { DIRECTIONS } from "../../model/board.js";
import { ANGLES, pose } from "../../model/geometry.js";
import { cellsPath, gridPath } from "../../model/shapes.js";
import { Frog } from "./Frog.jsx";
import { leafShape, veinShape } from "./leaf.js";
import { Jumps, NUMBERED_CELL, Target } from "./Route.jsx";
import "./style.css";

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

/** The frog on its start, with an arrow for where it faces.
 * @param {{start: Start, scale: number}} props */
function FrogStart({ start: { cell, facing }, scale }) {
  return (
    <g transform={pose(cell, 0, scale)}>
      {(facing ? [facing] : DIRECTIONS).map((way) => (
        <path key={way} class="facing" d="M0-.53l.09.1h-.18z" transform={`rotate(${ANGLES[way]})`} />
      ))}
      <g transform={`rotate(${ANGLES[facing ?? "U"]})`}>
        <Frog />
      </g>
    </g>
  );
}

/** @param {Moment} props */
const Sinking = ({ from: [row, col], share }) => (
  <g transform={pose([row, col])} opacity={1 - share}>
    <path
      class="leaves"
      d={leafShape(row, col)}
      transform={`scale(${1 - share / 2}) translate(${-col} ${-row})`}
    />
    <circle class="ripple" r={0.3 + 0.3 * share} />
  </g>
);

/** The number of the leaf that the frog covers, at its corner.
 * @param {Moment} props */
function Tag({ from: [row, col], share, number, cell }) {
  if (share > 0 || cell < NUMBERED_CELL) return null;
  return (
    <g class="tag" transform={pose([row - 0.31, col + 0.31], 0, 0.01)}>
      <circle r="17" />
      <text font-size={Math.min(21, 46 / String(number).length)}>{number}</text>
    </g>
  );
}

/** @param {{share: number}} props */
const Leaper = ({ share }) => <Frog leaping={share > 0.08 && share < 0.8} />;

/** @type {Look} */
export const pond = {
  name: "pond",
  Cells: Pond,
  Start: FrogStart,
  Route: (props) => <Jumps {...props} Head={Leaper} Under={Sinking} Over={Tag} />,
  Target,
  Brush: () => <path class="leaves" d={leafShape(0, 0)} />,
  Piece: () => <Frog />,
};
