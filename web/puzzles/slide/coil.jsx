// Full Board: a glowing coil that takes the place of the tiles it covers.

/** @import {Look} from "../../model/puzzle.js" */
import { pose } from "../../model/geometry.js";
import { Brush, Chequers, Target } from "./floor.jsx";
import { Trail } from "./Route.jsx";
import "./coil.css";

const LAYERS = ["cover", "trail", "core"];

/** A square that a round-cornered stroke completes to a tile.
 * @param {number} row @param {number} col */
const tileShape = (row, col) => `M${col - 0.35} ${row - 0.35}h.7v.7h-.7z`;

const Head = () => (
  <>
    <circle class="halo" r="0.36" />
    <circle class="bulb" r="0.25" />
  </>
);

/** @type {Look} */
export const coil = {
  name: "coil",
  Cells: (sight) => <Chequers {...sight} shape={tileShape} />,
  Route: (props) => (
    <Trail {...props} layers={LAYERS} Head={Head}>
      <circle class="origin" r="0.17" transform={pose(props.route.stops[0], 0, props.scale)} />
    </Trail>
  ),
  Target,
  Brush,
};
