/** @import {RouteProps} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { countOpen } from "../../model/board.js";
import { pose } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { measureTrail } from "./trail.js";

/** A full trail is at most this many paths, each of one colour. Playback changes only the last that shows. */
const BANDS = 48;
const LONGEST_PREVIEW = 2000;
/** The share of a move that is travel. In the rest the piece lands, and is squashed by this much. */
const TRAVEL = 0.72;
const SQUASH = 0.16;

/**
 * @typedef {object} Dress
 * @property {string[]} layers  The classes of the strokes along the trail, from the lowest. Tiny cells get only `trail`,
 *   which alone is drawn in bands.
 * @property {ComponentType<{facing?: Direction, isContent?: boolean}>} Head
 * @property {ComponentChildren} children  Drawn between the trail and its head.
 */

/** @param {RouteProps & Dress} props */
export function Trail({ route, position, board, cell, scale, layers, Head, children }) {
  const { stops, walk } = route;
  const trail = useMemo(() => measureTrail(stops), [stops]);
  // By the board and not the walk, so that a cell keeps its colour as the game goes on.
  const full = useMemo(() => countOpen(board), [board]);
  const bandLength = Math.ceil(full / BANDS);
  /** @param {number} at @param {number} end */
  const band = (at, end) => (
    <path
      key={at}
      d={trail.path(at * bandLength, end)}
      style={`--along:${(100 * at * bandLength) / full}%`}
    />
  );
  const bands = useMemo(
    () => Array.from({ length: trail.total / bandLength }, (_, at) => band(at, (at + 1) * bandLength)),
    [trail, bandLength],
  );
  const preview = useMemo(() => (stops.length > LONGEST_PREVIEW ? "" : trail.path(0, trail.total)), [trail]);

  const made = Math.floor(position);
  const share = position - made;
  const length = trail.lengthAt(made + Math.min(share / TRAVEL, 1) ** 1.6);
  const whole = Math.floor(length / bandLength);
  const line = cell < DETAILED_CELL ? "" : trail.path(0, length);
  const facing = /** @type {Direction | undefined} */ (walk.moves[Math.ceil(position) - 1]);
  const squash = SQUASH * Math.sin((Math.PI * Math.max(share - TRAVEL, 0)) / (1 - TRAVEL));
  const wider = facing === "U" || facing === "D" ? squash : -squash;
  return (
    <>
      <path class="preview ahead" d={preview} />
      {layers.map((name) =>
        name === "trail" ? (
          <g key={name} class={name}>
            {[...bands.slice(0, whole), band(whole, length)]}
          </g>
        ) : (
          <path key={name} class={name} d={line} />
        ),
      )}
      {children}
      <g class="head" transform={pose(trail.spotAt(length), 0, scale)}>
        <g transform={`scale(${1 + wider} ${1 - wider})`}>
          <Head facing={facing} isContent={route.complete && made === walk.moves.length} />
        </g>
      </g>
    </>
  );
}
