// Path data for the cells. The unit is one cell, and cell (row, col) has its centre at x = col, y = row.

/** A rounded frame, just inside the cell.
 * @param {number} row @param {number} col */
export function frameShape(row, col) {
  const corner = "a.08 .08 0 0 1";
  return `M${col - 0.37} ${row - 0.45}h.74${corner} .08 .08v.74${corner} -.08 .08h-.74${corner} -.08 -.08v-.74${corner} .08 -.08z`;
}

/** A dot, drawn by the stroke's round cap.
 * @param {number} row @param {number} col */
export function dotShape(row, col) {
  return `M${col} ${row}h0`;
}

/** One shape on each cell to visit.
 * @param {Board} board @param {Area} area @param {(row: number, col: number) => string} shape */
export function cellsPath(board, area, shape) {
  let path = "";
  for (let row = area.top; row < area.bottom; row++) {
    for (let col = area.left; col < area.right; col++) {
      if (board.cells[row * board.cols + col]) path += shape(row, col);
    }
  }
  return path;
}

/** One rectangle on each run of cells to visit: the cheap drawing, for tiny cells.
 * @param {Board} board @param {Area} area */
export function runsPath(board, area) {
  let path = "";
  for (let row = area.top; row < area.bottom; row++) {
    let length = 0;
    for (let col = area.left; col <= area.right; col++) {
      if (col < area.right && board.cells[row * board.cols + col]) length++;
      else if (length > 0) {
        path += `M${col - 0.5} ${row - 0.5}v1h${-length}v-1z`;
        length = 0;
      }
    }
  }
  return path;
}

/** @param {Area} area */
export function gridPath({ top, left, bottom, right }) {
  let path = "";
  for (let row = top + 1; row < bottom; row++) path += `M${left - 0.5} ${row - 0.5}H${right - 0.5}`;
  for (let col = left + 1; col < right; col++) path += `M${col - 0.5} ${top - 0.5}V${bottom - 0.5}`;
  return path;
}
