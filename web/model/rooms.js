// Groups of cells, such as the rooms that a fault marks.

/** @typedef {(cell: Cell) => Cell[]} Ways  The unvisited cells that are one step from a cell. */

/** @param {Cell[]} cells @param {Cell[]} unwanted */
export function except(cells, unwanted) {
  const names = new Set(unwanted.map(String));
  return cells.filter((cell) => !names.has(String(cell)));
}

/** The cells outside a place that lead into it, each once.
 * @param {Cell[]} place @param {Ways} ways */
export function doorsOf(place, ways) {
  return [...new Map(except(place.flatMap(ways), place).map((cell) => [String(cell), cell])).values()];
}

/** The cells that cannot be reached from the first without leaving them.
 * @param {Cell[]} cells @param {Ways} ways */
export function apartFromFirst(cells, ways) {
  const unreached = new Map(cells.slice(1).map((cell) => [String(cell), cell]));
  const reached = cells.slice(0, 1);
  for (const cell of reached) reached.push(...ways(cell).filter((next) => unreached.delete(String(next))));
  return [...unreached.values()];
}
