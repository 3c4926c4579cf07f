// The parts of a board that the page and a saved picture share.

import { DETAILED_CELL, lookClass, lookOf } from "../model/puzzle.js";
import "./board.css";

/** A piece is never drawn smaller than on a cell of this many pixels. */
const SMALLEST_PIECE = 18;

/** @param {Sight} sight */
export function pieceScale({ cell }) {
  return Math.max(1, SMALLEST_PIECE / cell);
}

/** @param {Sight} sight */
export function boardClass({ board, cell }) {
  return `board ${lookClass(board)} ${cell < DETAILED_CELL ? "coarse" : ""}`;
}

/** @param {{board: Board, frame: number}} props `frame` is in cells. */
export function Ground({ board: { rows, cols }, frame }) {
  const edge = -0.5 - frame;
  return (
    <rect
      class="ground"
      x={edge}
      y={edge}
      width={cols + 2 * frame}
      height={rows + 2 * frame}
      rx={1.6 * frame}
    />
  );
}

/** A route up to `position`, or else the start.
 * @param {{sight: Sight, route: Route | null, position?: number}} props */
export function Pieces({ sight, route, position = Infinity }) {
  const { start } = sight.board;
  const { Start, Route } = lookOf(sight.board);
  const scale = pieceScale(sight);
  if (!route) return start && Start && <Start start={start} scale={scale} />;
  return (
    <Route {...sight} route={route} position={Math.min(position, route.stops.length - 1)} scale={scale} />
  );
}
