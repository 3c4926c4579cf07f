/** @import {Look} from "../../model/puzzle.js" */
import { pose } from "../../model/geometry.js";
import { cellsPath, gridPath } from "../../model/shapes.js";
import { Frog } from "./Frog.jsx";
import { leafShape, veinShape } from "./leaf.js";
import { FrogRoute, FrogStart } from "./Route.jsx";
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

/** @type {Look} */
export const look = {
  Cells: Pond,
  Start: FrogStart,
  Route: FrogRoute,
  Target: ({ to, scale }) => <circle class="target" r="0.45" transform={pose(to, 0, scale)} />,
  Brush: () => <path class="leaves" d={leafShape(0, 0)} />,
  Piece: () => <Frog />,
};
