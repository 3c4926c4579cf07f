// Hiroimono: stones on the crossings of a wooden board, picked up one by one.

/** @import {Look} from "../../model/puzzle.js" */
/** @import {Moment} from "./Route.jsx" */
import { pose } from "../../model/geometry.js";
import { cellsPath, dotShape } from "../../model/shapes.js";
import { Jumps, NUMBERED_CELL, Target } from "./Route.jsx";
import "./stones.css";

/** @param {number} row @param {number} col */
const shineShape = (row, col) => `M${col - 0.26} ${row - 0.07}a.27 .27 0 0 1 .17-.18`;

/** @param {{dots: string, shine: string}} props */
const Stones = ({ dots, shine }) => (
  <>
    <path class="stone-shadows" d={dots} transform="translate(0.015 0.035)" />
    <path class="stones" d={dots} />
    <path class="shine" d={shine} />
  </>
);

const Stone = () => <Stones dots={dotShape(0, 0)} shine={shineShape(0, 0)} />;

/** @param {Sight} props */
function Wood({ board, area }) {
  let lines = "";
  for (let row = area.top; row < area.bottom; row++) lines += `M0 ${row}H${board.cols - 1}`;
  for (let col = area.left; col < area.right; col++) lines += `M${col} 0V${board.rows - 1}`;
  return (
    <>
      <path class="lines" d={lines} />
      <Stones dots={cellsPath(board, area, dotShape)} shine={cellsPath(board, area, shineShape)} />
    </>
  );
}

/** The crossing that a stone hid.
 * @param {Cell} cell @param {Board} board */
function crossing([row, col], { rows, cols }) {
  const across = `M${Math.max(col - 0.5, 0)} ${row}H${Math.min(col + 0.5, cols - 1)}`;
  return `${across}M${col} ${Math.max(row - 0.5, 0)}V${Math.min(row + 0.5, rows - 1)}`;
}

/** A numbered disc that hides its stone, with a point for the way that it came.
 * @param {Moment & {angle: number}} props */
function Marker({ share, number, cell, angle }) {
  const shown = String(number + Math.round(share));
  return (
    <>
      <circle class="marker" r="0.435" />
      {number + share > 1 && <path class="marker" d="M-.15-.4L0-.56l.15 .16z" />}
      {cell >= NUMBERED_CELL && (
        <text
          class="marker-number"
          transform={pose([0, 0], -angle, 0.01)}
          font-size={Math.min(38, 90 / shown.length)}
        >
          {shown}
        </text>
      )}
    </>
  );
}

/** The stone rises off the board as the marker arrives.
 * @param {Moment} props */
function Lifting({ to: [row, col], share }) {
  const lift = 2 * share - 1;
  if (lift <= 0) return null;
  return (
    <g transform={pose([row - 0.7 * lift, col], 0, 1 + 0.25 * lift)} opacity={1 - lift ** 3}>
      <Stone />
    </g>
  );
}

/** @type {Look} */
export const stones = {
  name: "stones",
  Cells: Wood,
  Route: (props) => <Jumps {...props} Head={Marker} Over={Lifting} bare={crossing} />,
  Target,
  Brush: Stone,
};
