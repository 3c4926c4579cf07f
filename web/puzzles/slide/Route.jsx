/** @import {RouteProps} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { countOpen } from "../../model/board.js";
import { pose } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { measureTrail } from "./trail.js";

/** A full trail is at most this many paths in each layer. Playback changes only the last that shows. */
const BANDS = 96;
const LONGEST_PREVIEW = 2000;
/** The share of a move that is travel. In the rest the piece lands, and is squashed by this much. */
const TRAVEL = 0.72;
const SQUASH = 0.16;

/**
 * @typedef {object} Dress
 * @property {string[]} layers  The classes of the strokes along the trail, from the lowest. Tiny cells get only `trail`.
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
  const bands = useMemo(
    () =>
      Array.from({ length: trail.total / bandLength }, (_, at) =>
        trail.path(at * bandLength, (at + 1) * bandLength),
      ),
    [trail, bandLength],
  );
  const preview = useMemo(() => (stops.length > LONGEST_PREVIEW ? "" : trail.path(0, trail.total)), [trail]);

  const made = Math.floor(position);
  const share = position - made;
  const length = trail.lengthAt(made + Math.min(share / TRAVEL, 1) ** 1.6);
  const whole = Math.floor(length / bandLength);
  const paths = [...bands.slice(0, whole), trail.path(whole * bandLength, length)];
  const facing = /** @type {Direction | undefined} */ (walk.moves[Math.ceil(position) - 1]);
  const squash = SQUASH * Math.sin((Math.PI * Math.max(share - TRAVEL, 0)) / (1 - TRAVEL));
  const wider = facing === "U" || facing === "D" ? squash : -squash;
  return (
    <>
      <path class="preview" d={preview} />
      {(cell < DETAILED_CELL ? ["trail"] : layers).map((name) => (
        <g key={name} class={name}>
          {paths.map((path, at) => (
            <path key={at} d={path} style={{ "--along": `${(100 * at * bandLength) / full}%` }} />
          ))}
        </g>
      ))}
      {children}
      <g class="head" transform={pose(trail.spotAt(length), 0, scale)}>
        <g transform={`scale(${1 + wider} ${1 - wider})`}>
          <Head facing={facing} isContent={route.complete && made === walk.moves.length} />
        </g>
      </g>
    </>
  );
}
