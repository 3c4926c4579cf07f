/** @import {RouteProps} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { DIRECTIONS, inArea } from "../../model/board.js";
import { ANGLES, eased, pose } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { dotShape } from "../../model/shapes.js";
import { measureJump } from "./arc.js";
import { Frog } from "./Frog.jsx";

/** Jumps to a path. Playback then changes only the last path, however long the route. */
const BAND = 200;
const NUMBERED_CELL = 22;

/** The frog on its start, with an arrow for where it faces.
 * @param {{start: Start, scale: number}} props */
export function FrogStart({ start: { cell, facing }, scale }) {
  return (
    <g transform={pose(cell, 0, scale)}>
      {(facing ? [facing] : DIRECTIONS).map((way) => (
        <path key={way} class="facing" d="M0-.53l.09.1h-.18z" transform={`rotate(${ANGLES[way]})`} />
      ))}
      <g transform={`rotate(${ANGLES[facing ?? "U"]})`}>
        <Frog />
      </g>
    </g>
  );
}

/** The leaves that sink, and the arrows, of the jumps from `first` up to `end`.
 * @param {Cell[]} stops @param {number} first @param {number} end */
function drawJumps(stops, first, end) {
  const left = stops.slice(first, end);
  return {
    sunk: left.map((stop) => dotShape(...stop)).join(""),
    arrows: left.map((stop, at) => measureJump(stop, stops[first + at + 1]).path(1)).join(""),
  };
}

/** @param {{stops: Cell[], shown: number[], sunk: number}} props */
function Numbers({ stops, shown, sunk }) {
  // Browsers round tiny font sizes, so text is drawn a hundred times too large and scaled down.
  return (
    <g class="numbers" transform="scale(0.01)" font-size={Math.min(30, 76 / String(stops.length).length)}>
      {shown.map((at) => (
        <text key={at} class={at < sunk ? "sunk" : ""} x={stops[at][1] * 100} y={stops[at][0] * 100}>
          {at + 1}
        </text>
      ))}
    </g>
  );
}

/** The number of the leaf that the frog covers, at its corner.
 * @param {{cell: Cell, number: number}} props */
function Tag({ cell: [row, col], number }) {
  return (
    <g class="tag" transform={pose([row - 0.31, col + 0.31], 0, 0.01)}>
      <circle r="17" />
      <text font-size={Math.min(21, 46 / String(number).length)}>{number}</text>
    </g>
  );
}

/** @param {RouteProps} props */
export function FrogRoute({ route: { stops, walk }, position, board, area, cell, scale }) {
  const made = Math.floor(position);
  const share = eased(position - made);
  const sunk = Math.ceil(position);
  const fullBands = useMemo(
    () =>
      Array.from({ length: Math.floor(walk.moves.length / BAND) }, (_, band) =>
        drawJumps(stops, band * BAND, (band + 1) * BAND),
      ),
    [stops],
  );
  const lastBand = useMemo(() => drawJumps(stops, made - (made % BAND), made), [stops, made]);
  const numbers = useMemo(() => {
    const shown = cell < NUMBERED_CELL ? [] : [...stops.keys()].filter((at) => inArea(area, stops[at]));
    return <Numbers stops={stops} shown={shown} sunk={sunk} />;
  }, [stops, area, cell, sunk]);

  const jump = share > 0 ? measureJump(stops[made], stops[made + 1]) : null;
  const bands = [...fullBands.slice(0, Math.floor(made / BAND)), lastBand];
  if (jump) bands.push({ sunk: dotShape(...stops[made]), arrows: jump.path(share) });
  const facing = walk.moves[sunk - 1] ?? board.start?.facing ?? walk.moves[0] ?? "U";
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
      {cell >= DETAILED_CELL && layer("sunk-rim", "sunk")}
      {cell >= DETAILED_CELL && layer("sunk-face", "sunk")}
      {jump && (
        <circle class="ripple" transform={pose(stops[made])} r={0.3 + 0.3 * share} opacity={1 - share} />
      )}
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
        <Frog leaping={share > 0.08 && share < 0.8} />
      </g>
      {!jump && cell >= NUMBERED_CELL && <Tag cell={stops[made]} number={made + 1} />}
    </>
  );
}
