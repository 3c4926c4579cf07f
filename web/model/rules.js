/** @import {Board, Cell, Direction, Walk} from "./board.js" */
import {
  countOpen,
  DIRECTIONS,
  indexOf,
  isBlank,
  isOpen,
  OFFSETS,
  onBoard,
  sameCell,
  turned,
} from "./board.js";

/**
 * A walk that obeys the rules, with the cells where it stops: the start, then one for each move.
 * @typedef {{walk: Walk, stops: Cell[], complete: boolean}} Route
 */

/**
 * Makes one move, closing the cells that it visits in `remaining`; or says why it is illegal.
 * @typedef {(remaining: Board, from: Cell, direction: Direction, facing: Direction | null) => Cell | Obstacle} Move
 * @typedef {"backwards" | "no_leaf" | "border" | "wall" | "trail"} Obstacle
 */

/** @param {Cell} cell @param {Direction} direction @returns {Cell} */
export function neighbour([row, col], direction) {
  return [row + OFFSETS[direction][0], col + OFFSETS[direction][1]];
}

/** @type {Move} */
function jump(remaining, from, direction, facing) {
  if (facing === turned(direction, 2)) return "backwards";
  let cell = neighbour(from, direction);
  while (onBoard(remaining, cell) && !isOpen(remaining, cell)) cell = neighbour(cell, direction);
  if (!onBoard(remaining, cell)) return "no_leaf";
  remaining.cells[indexOf(remaining, cell)] = 0;
  return cell;
}

/** @type {Move} */
function slide(remaining, from, direction) {
  // Plain numbers: a cell object for each step stalls the page on a 300×300 board.
  const { rows, cols, cells } = remaining;
  const down = OFFSETS[direction][0];
  const across = OFFSETS[direction][1];
  let row = from[0] + down;
  let col = from[1] + across;
  while (row >= 0 && row < rows && col >= 0 && col < cols && cells[row * cols + col]) {
    cells[row * cols + col] = 0;
    row += down;
    col += across;
  }
  /** @type {Cell} */
  const stop = [row - down, col - across];
  if (!sameCell(stop, from)) return stop;
  return onBoard(remaining, [row, col]) ? "wall" : "border";
}

const MOVES = { frog: jump, slide };

/** Null when the walk breaks a rule. @param {Board} board @param {Walk} walk */
function follow(board, walk) {
  if (!/^[URDL]*$/.test(walk.moves) || !isOpen(board, walk.start)) return null;
  if (board.start && !sameCell(board.start.cell, walk.start)) return null;
  const remaining = { ...board, cells: board.cells.slice() };
  remaining.cells[indexOf(board, walk.start)] = 0;
  const stops = [walk.start];
  let facing = board.start?.facing ?? null;
  for (const direction of /** @type {Iterable<Direction>} */ (walk.moves)) {
    const stop = MOVES[board.puzzle](remaining, stops[stops.length - 1], direction, facing);
    if (typeof stop === "string") return null;
    stops.push(stop);
    facing = direction;
  }
  return { stops, remaining, facing };
}

/** Null when the walk breaks a rule. @param {Board} board @param {Walk} walk @returns {Route | null} */
export function replay(board, walk) {
  const end = follow(board, walk);
  return end && { walk, stops: end.stops, complete: isBlank(end.remaining) };
}

/** Where each next move would stop, or what is in its way; and how much is left. @param {Board} board @param {Walk} walk */
export function prospects(board, walk) {
  const end = follow(board, walk);
  if (!end) return null;
  const { stops, remaining, facing } = end;
  const head = stops[stops.length - 1];

  /** @param {Direction} direction @returns {Cell | Obstacle} */
  function attempt(direction) {
    const outcome = MOVES[board.puzzle](
      { ...remaining, cells: remaining.cells.slice() },
      head,
      direction,
      facing,
    );
    // To a move, the trail is just more wall.
    return outcome === "wall" && isOpen(board, neighbour(head, direction)) ? "trail" : outcome;
  }

  return {
    outcomes: Object.fromEntries(DIRECTIONS.map((direction) => [direction, attempt(direction)])),
    unvisited: countOpen(remaining),
  };
}
