// A large board at one pixel to a cell. Colours are pixels as ImageData holds them, four bytes in one number.

/** @typedef {{closed: number, open: number, settled: number, trail: number[]}} Colours  `trail` runs from the first move to the last. */

/** @param {Board} board @param {Colours} colours @param {string} [settled]  As the solver reports it. */
export function boardPixels({ cells }, colours, settled = "") {
  const flags = atob(settled);
  const pixels = new Uint32Array(cells.length);
  for (let at = 0; at < cells.length; at++) {
    const isSettled = at >> 3 < flags.length && (flags.charCodeAt(at >> 3) >> (at & 7)) & 1;
    pixels[at] = cells[at] === 0 ? colours.closed : isSettled ? colours.settled : colours.open;
  }
  return pixels;
}

/** Each visited cell has the colour of the move that reached it.
 * @param {Board} board @param {Colours} colours @param {Cell[]} stops */
export function routePixels(board, colours, stops) {
  const pixels = boardPixels(board, colours);
  const remaining = board.cells.slice();
  let at = stops[0][0] * board.cols + stops[0][1];
  stops.forEach(([row, col], move) => {
    const end = row * board.cols + col;
    const step = Math.sign(end - at) * (row === Math.floor(at / board.cols) ? 1 : board.cols);
    const colour = colours.trail[Math.floor((move / stops.length) * colours.trail.length)];
    for (; ; at += step) {
      if (remaining[at]) pixels[at] = colour;
      remaining[at] = 0;
      if (at === end) break;
    }
  });
  return pixels;
}
