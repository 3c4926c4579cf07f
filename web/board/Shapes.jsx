// What is drawn over the cells to point something out. Each has its own outline, so none relies on colour.

import { inArea, isDrawn } from "../model/board.js";
import { ANGLES, pose } from "../model/geometry.js";
import { DETAILED_CELL, lookOf } from "../model/puzzle.js";
import { dotShape, frameShape } from "../model/shapes.js";
import "./shapes.css";

/**
 * @typedef {{kind: "frames", look: "marks" | "marks other" | "pointed" | "offered" | "undecided" | "cursor" | "cursor-rim", cells: Cell[]}
 *   | {kind: "badges", glyph: keyof typeof GLYPHS, cells: Cell[]}
 *   | {kind: "pointer", glyph: keyof typeof POINTERS, from: Cell, direction: string}
 *   | {kind: "target" | "gesture", from: Cell, to: Cell}
 *   | {kind: "beacon", cell: Cell}
 *   | {kind: "crosshairs", cells: Cell[]}} Shape
 */

const MOST_CIRCLED = 20;
const POINTERS = { arrow: "M0-.56V-1.1m-.19 .19L0-1.1l.19 .19", cross: "M-.11-.11l.22.22m0-.22l-.22.22" };
/** On cells smaller than this many pixels, a cross is enlarged and the piece gets a ring. */
const [CROSS_CELL, BEACON_CELL] = [44, 24];
const GLYPHS = {
  tick: "m-.11 .01l.08 .08l.14-.17",
  plus: "m-.1 0h.2m-.1-.1v.2",
  minus: "m-.1 0h.2",
  dot: "",
  missed: "m-.08-.08l.16 .16m0-.16l-.16 .16",
  A: "m-.14 .16l.14-.35l.14 .35m-.24-.09h.2",
  B: "m-.1 0h.12a.09 .09 0 0 1 0 .18h-.12v-.35h.1a.085 .085 0 0 1 0 .17",
  query: "m-.07-.06a.07 .07 0 1 1 .07 .07v.02m0 .09v0",
};

/** @param {{look: string, cells: Cell[], sight: Sight}} props */
function Frames({ look, cells, sight: { area, cell } }) {
  const shown = cells.filter((each) => inArea(area, each));
  const hardToFind = cell < DETAILED_CELL && cells.length <= MOST_CIRCLED;
  return (
    <g class={look}>
      <path d={shown.map((each) => frameShape(...each)).join("")} />
      {hardToFind &&
        shown.map((each) => <circle key={each} r="1" transform={pose(each, 0, DETAILED_CELL / cell)} />)}
    </g>
  );
}

/** @param {{glyph: keyof typeof GLYPHS, cells: Cell[], sight: Sight}} props */
function Badges({ glyph, cells, sight }) {
  const shown = cells.filter((each) => inArea(sight.area, each));
  const dots = shown.map((each) => dotShape(...each)).join("");
  return (
    <g class={`badges ${glyph}`}>
      <path class="rim" d={dots} />
      <path class="disc" d={dots} />
      <path class="glyph" d={shown.map(([row, col]) => `M${col} ${row}${GLYPHS[glyph]}`).join("")} />
    </g>
  );
}

/**
 * An arrow shows the way out of a cell, and a cross bars it.
 * @param {{glyph: keyof typeof POINTERS, from: Cell, direction: string, scale: number, cell?: number}} props
 */
export function Pointer({ glyph, from, direction, scale, cell = CROSS_CELL }) {
  const cross = glyph === "cross" ? pose([-0.5, 0], 0, Math.max(1, CROSS_CELL / cell / scale)) : "";
  return (
    <g
      class={`pointer ${glyph}`}
      data-direction={direction}
      transform={pose(from, ANGLES[direction], scale) + cross}
    >
      <path class="rim" d={POINTERS[glyph]} />
      <path d={POINTERS[glyph]} />
    </g>
  );
}

/** A ring round the piece, where it would be hard to find.
 * @param {{cell: Cell, sight: Sight}} props */
function Beacon({ cell, sight }) {
  if (sight.cell >= BEACON_CELL) return null;
  return (
    <g class="pointer" transform={pose(cell, 0, BEACON_CELL / sight.cell)}>
      <circle class="rim" r="0.85" />
      <circle r="0.85" />
    </g>
  );
}

/** Lines across the whole board, to find a cell among thousands.
 * @param {{cells: Cell[], sight: Sight}} props */
function Crosshairs({ cells, sight: { board } }) {
  const lines = cells.map(([row, col]) => `M-.5 ${row}h${board.cols}M${col} -.5v${board.rows}`);
  return lines.length > 0 && <path class="crosshairs" d={lines.join("")} />;
}

/** A hand whose fingertip is at the origin, in hundredths of a cell. */
const HAND =
  "M-7 2a7 7 0 0 1 14 0v20q9-5 13 3q9-3 12 5q10-1 10 9v11q0 13-8 24H3Q-10 60-21 43q-4-9 4-10q5 0 10 8z";

/** A hand that swipes from one cell to another, or taps if they are the same.
 * @param {{from: Cell, to: Cell}} props */
function Gesture({ from, to }) {
  const reach = { "--x": `${to[1] - from[1]}px`, "--y": `${to[0] - from[0]}px` };
  return (
    <g transform={pose(from)}>
      <g class="gesture" style={reach}>
        <circle r="0.15" />
        <path d={HAND} transform="rotate(-20) scale(0.0065)" />
      </g>
    </g>
  );
}

/** @param {{shapes: Shape[], sight: Sight, scale: number}} props */
export function Shapes({ shapes, sight, scale }) {
  const { Target } = lookOf(sight.board);
  return shapes.map((shape, at) => {
    if (shape.kind === "frames") return <Frames key={at} {...shape} sight={sight} />;
    if (shape.kind === "badges") return <Badges key={at} {...shape} sight={sight} />;
    if (shape.kind === "pointer") return <Pointer key={at} {...shape} scale={scale} cell={sight.cell} />;
    if (shape.kind === "beacon") return <Beacon key={at} {...shape} sight={sight} />;
    if (shape.kind === "target") return <Target key={at} {...shape} scale={scale} />;
    if (shape.kind === "crosshairs") return <Crosshairs key={at} {...shape} sight={sight} />;
    return <Gesture key={at} {...shape} />;
  });
}

/** @param {Cell[] | undefined} cells @returns {Shape[]} */
export function marked(cells) {
  return cells?.length ? [{ kind: "frames", look: "marks", cells }] : [];
}

/** A plus on each cell that the changes would draw, and a minus on each that they would erase.
 * @param {Board} board  As it is before them. @param {Cell[]} cells @param {"pointed" | "offered"} look @returns {Shape[]} */
export function changeShapes(board, cells, look) {
  return [
    { kind: "frames", look, cells },
    { kind: "badges", glyph: "plus", cells: cells.filter((cell) => !isDrawn(board, cell)) },
    { kind: "badges", glyph: "minus", cells: cells.filter((cell) => isDrawn(board, cell)) },
  ];
}

/** @param {Cell | null} cell @returns {Shape[]} */
export function cursorAt(cell) {
  const looks = /** @type {const} */ (["cursor-rim", "cursor"]);
  return cell ? looks.map((look) => ({ kind: "frames", look, cells: [cell] })) : [];
}

/** @param {Cell[] | undefined} cells @returns {Shape[]} */
export function pointed(cells) {
  return cells?.length
    ? [
        { kind: "frames", look: "pointed", cells },
        { kind: "badges", glyph: "query", cells },
      ]
    : [];
}
