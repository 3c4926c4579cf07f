import { countOpen, DIRECTIONS, indexOf, isBlank, isOpen, sameCell } from "./board.js";

/**
 * A walk that obeys the rules, with the cells where it stops: the start, then one for each move.
 * @typedef {{walk: Walk, stops: Cell[], complete: boolean}} Route
 */

/** The position after a walk, or null when it breaks a rule.
 * @param {Board} board @param {Walk} walk */
export function playOut(board, walk) {
  if (!/^[URDL]*$/.test(walk.moves) || !isOpen(board, walk.start)) return null;
  if (board.start && !sameCell(board.start.cell, walk.start)) return null;
  const remaining = { ...board, cells: board.cells.slice() };
  remaining.cells[indexOf(board, walk.start)] = 0;
  const stops = [walk.start];
  let facing = board.start?.facing ?? null;
  for (const direction of /** @type {Iterable<Direction>} */ (walk.moves)) {
    const stop = board.puzzle.move(remaining, stops[stops.length - 1], direction, facing, board);
    if (typeof stop === "string") return null;
    stops.push(stop);
    facing = direction;
  }
  return { stops, remaining, facing };
}

/** Null when the walk breaks a rule.
 * @param {Board} board @param {Walk} walk @returns {Route | null} */
export function replay(board, walk) {
  const end = playOut(board, walk);
  return end && { walk, stops: end.stops, complete: isBlank(end.remaining) };
}

/** Where each next move would stop, or what is in its way; and how much is left.
 * @param {Board} board @param {Walk} walk */
export function prospects(board, walk) {
  const end = playOut(board, walk);
  if (!end) return null;
  const { stops, remaining, facing } = end;
  const head = stops[stops.length - 1];

  /** @param {Direction} direction */
  const attempt = (direction) =>
    board.puzzle.move({ ...remaining, cells: remaining.cells.slice() }, head, direction, facing, board);

  return {
    outcomes: Object.fromEntries(DIRECTIONS.map((direction) => [direction, attempt(direction)])),
    unvisited: countOpen(remaining),
  };
}

/** Null unless the walk solves the board.
 * @param {Board} board @param {Walk} walk */
export function solutionRoute(board, walk) {
  const route = replay(board, walk);
  return route?.complete ? route : null;
}
