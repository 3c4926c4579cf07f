/** @import {RouteProps} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { inArea } from "../../model/board.js";
import { ANGLES, eased, pose } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { dotShape } from "../../model/shapes.js";
import { measureJump } from "./arc.js";

/** Jumps to a path. Playback then changes only the last path, however long the route. */
const BAND = 200;
export const NUMBERED_CELL = 22;

/** The leaves that sink, and the arrows, of the jumps from `first` up to `end`.
 * @param {Board} board @param {Cell[]} stops @param {number} first @param {number} end */
function drawJumps(board, stops, first, end) {
  const left = stops.slice(first, end);
  return {
    sunk: left.map((stop) => dotShape(...stop)).join(""),
    arrows: left.map((stop, at) => measureJump(stop, stops[first + at + 1], board).path(1)).join(""),
  };
}

/** @param {{stops: Cell[], shown: number[], sunk: number}} props */
function Numbers({ stops, shown, sunk }) {
  // Browsers round tiny font sizes, so text is drawn a hundred times too large and scaled down.
  return (
    <g class="numbers" transform="scale(0.01)" font-size={Math.min(30, 76 / String(stops.length).length)}>
      {shown.map((at) => (
        <text key={at} class={at < sunk ? "sunk" : "ahead"} x={stops[at][1] * 100} y={stops[at][0] * 100}>
          {at + 1}
        </text>
      ))}
    </g>
  );
}

/** @param {{to: Cell, scale: number}} props */
export const Target = ({ to, scale }) => <circle class="target" r="0.45" transform={pose(to, 0, scale)} />;

/**
 * @typedef {{from: Cell, to: Cell, share: number, number: number, cell: number}} Moment
 *   The jump under way, or at rest a `share` of 0. `number` is that of the stop at `from`.
 * @typedef {object} Dress
 * @property {ComponentType<Moment & {angle: number}>} Head  Facing up. It is then turned by `angle`.
 * @property {ComponentType<Moment>} [Under]  What happens beneath the piece.
 * @property {ComponentType<Moment>} Over
 * @property {(cell: Cell, board: Board) => string} [bare]  The lines that show where a cell has been emptied.
 */

/** @param {RouteProps & Dress} props */
export function Jumps({ route: { stops, walk }, position, board, area, cell, scale, ...dress }) {
  const { Head, Under, Over, bare } = dress;
  const made = Math.floor(position);
  const share = eased(position - made);
  const sunk = Math.ceil(position);
  const fullBands = useMemo(
    () =>
      Array.from({ length: Math.floor(walk.moves.length / BAND) }, (_, band) =>
        drawJumps(board, stops, band * BAND, (band + 1) * BAND),
      ),
    [stops],
  );
  const lastBand = useMemo(() => drawJumps(board, stops, made - (made % BAND), made), [stops, made]);
  const numbers = useMemo(() => {
    const shown = cell < NUMBERED_CELL ? [] : [...stops.keys()].filter((at) => inArea(area, stops[at]));
    return <Numbers stops={stops} shown={shown} sunk={sunk} />;
  }, [stops, area, cell, sunk]);

  const jump = share > 0 ? measureJump(stops[made], stops[made + 1], board) : null;
  const bands = [...fullBands.slice(0, Math.floor(made / BAND)), lastBand];
  if (jump) bands.push({ sunk: dotShape(...stops[made]), arrows: jump.path(share) });
  const facing = walk.moves[sunk - 1] ?? board.start?.facing ?? walk.moves[0] ?? "U";
  const moment = { from: stops[made], to: stops[sunk], share, number: made + 1, cell };
  const isDetailed = cell >= DETAILED_CELL;
  const lines = useMemo(
    () =>
      bare && isDetailed
        ? stops
            .slice(0, sunk)
            .filter((stop) => inArea(area, stop))
            .map((stop) => bare(stop, board))
            .join("")
        : "",
    [stops, sunk, area, isDetailed],
  );
  /** @param {string} name @param {"sunk" | "arrows"} part */
  const layer = (name, part) => (
    <g class={name}>
      {bands.map((band, at) => (
        <path key={at} d={band[part]} />
      ))}
    </g>
  );

  return (
    <>
      {layer("sunk-water", "sunk")}
      {lines && <path class="lines" d={lines} />}
      {isDetailed && layer("sunk-rim", "sunk")}
      {isDetailed && layer("sunk-face", "sunk")}
      {Under && jump && isDetailed && <Under {...moment} />}
      {layer("arrows", "arrows")}
      {numbers}
      <g
        class="head"
        transform={pose(
          jump?.spotAt(share) ?? stops[made],
          ANGLES[facing],
          scale * (1 + 0.3 * Math.sin(Math.PI * share)),
        )}
      >
        <Head {...moment} angle={ANGLES[facing]} />
      </g>
      <Over {...moment} />
    </>
  );
}
