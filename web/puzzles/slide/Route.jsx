/** @import {RouteProps} from "../../model/puzzle.js" */
import { useMemo } from "preact/hooks";
import { inArea } from "../../model/board.js";
import { pose } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { departureChevron, measureTrail } from "./trail.js";

/** The trail is this many paths, each of one colour. Playback changes only the last that shows. */
const BANDS = 96;
const LONGEST_PREVIEW = 2000;

/** @param {{start: Pick<Start, "cell">, scale: number}} props */
export function SlideStart({ start, scale }) {
  return <circle class="start-ring" r="0.29" transform={pose(start.cell, 0, scale)} />;
}

/** @param {number} band @param {string} path */
function drawBand(band, path) {
  return <path key={band} d={path} style={{ "--along": `${(100 * band) / BANDS}%` }} />;
}

/** @param {RouteProps} props */
export function SlideRoute({ route: { stops }, position, area, cell, scale }) {
  const trail = useMemo(() => measureTrail(stops), [stops]);
  const bandLength = trail.total / BANDS;
  const bands = useMemo(
    () =>
      Array.from({ length: BANDS }, (_, band) =>
        drawBand(band, trail.path(band * bandLength, (band + 1) * bandLength)),
      ),
    [trail],
  );
  const preview = useMemo(() => (stops.length > LONGEST_PREVIEW ? "" : trail.path(0, trail.total)), [trail]);
  const chevrons = useMemo(() => {
    const turns =
      cell < DETAILED_CELL ? [] : [...stops.keys()].slice(1, -1).filter((at) => inArea(area, stops[at]));
    return turns.map((at) => ({ at, path: departureChevron(stops[at], stops[at + 1]) }));
  }, [stops, area, cell]);

  const length = trail.lengthAt(position);
  const band = Math.floor(length / bandLength) || 0;
  const passed = chevrons.filter(({ at }) => at < position);
  return (
    <>
      <path class="preview" d={preview} />
      <g class="trail">{[...bands.slice(0, band), drawBand(band, trail.path(band * bandLength, length))]}</g>
      <path class="chevrons" d={passed.map(({ path }) => path).join("")} />
      <SlideStart start={{ cell: stops[0] }} scale={scale} />
      <g class="head" transform={pose(trail.spotAt(length), 0, scale)}>
        <circle class="ball" r="0.33" />
        <path class="ball-shine" d="M-.19-.05a.2.2 0 0 1 .14-.14" />
      </g>
    </>
  );
}
