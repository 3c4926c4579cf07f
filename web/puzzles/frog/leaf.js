// Path data for a lily leaf, in the units of model/shapes.js.

const LEAF_RADIUS = 0.4;
const NOTCH_ANGLE = 0.27;
const VEIN_ANGLES = [1.05, 2.1, 3.14, 4.19, 5.24];

/** @param {number} row @param {number} col @param {number} angle @param {number} distance */
function polar(row, col, angle, distance) {
  return `${(col + distance * Math.cos(angle)).toFixed(3)} ${(row + distance * Math.sin(angle)).toFixed(3)}`;
}

/** Leaves lie every which way, but each always the same.
 * @param {number} row @param {number} col */
function leafAngle(row, col) {
  return row * 2.4 + col * 4.1 + row * col * 0.7 - 1;
}

/** @param {number} row @param {number} col */
export function leafShape(row, col) {
  const angle = leafAngle(row, col);
  const from = polar(row, col, angle + NOTCH_ANGLE, LEAF_RADIUS);
  const to = polar(row, col, angle - NOTCH_ANGLE, LEAF_RADIUS);
  return `M${polar(row, col, angle, 0.17)}L${from}A${LEAF_RADIUS} ${LEAF_RADIUS} 0 1 1 ${to}z`;
}

/** @param {number} row @param {number} col */
export function veinShape(row, col) {
  const angle = leafAngle(row, col);
  return VEIN_ANGLES.map((turn) => `M${col} ${row}L${polar(row, col, angle + turn, 0.29)}`).join("");
}
