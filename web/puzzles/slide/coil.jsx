// Full Board: a glowing coil that takes the place of the tiles it covers.

/** @import {Look} from "../../model/puzzle.js" */
import { pose } from "../../model/geometry.js";
import { Brush, Chequers, Target } from "./floor.jsx";
import { Trail } from "./Route.jsx";
import "./coil.css";

const LAYERS = ["cover", "trail", "core"];

/** A square with round corners. A stroke would round them too, but is slower to paint.
 * @param {number} row @param {number} col */
const tileShape = (row, col) =>
  `M${col - 0.35} ${row - 0.46}h.7q.11 0 .11 .11v.7q0 .11-.11 .11h-.7q-.11 0-.11-.11v-.7q0-.11 .11-.11z`;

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
