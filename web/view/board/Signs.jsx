// What is drawn over the cells to point something out. Each sign has its own shape, so none relies on colour.

/** @import {Cell} from "../../model/board.js" */
/** @import {Sight} from "./Cells.jsx" */
import { isStartFault } from "../../app/walkCheck.js";
import { inArea, isOpen } from "../../model/board.js";
import { useApp } from "../context.js";
import { DETAILED_CELL } from "./Cells.jsx";
import { ANGLES, pose } from "./geometry.js";
import { dotShape, frameShape } from "./shapes.js";

const MOST_CIRCLED = 20;
const POINTERS = { arrow: "M0-.56V-1.1m-.19 .19L0-1.1l.19 .19", cross: "M-.11-.57l.22.22m0-.22l-.22.22" };
const GLYPHS = { tick: "m-.11 .01l.08 .08l.14-.17", plus: "m-.1 0h.2m-.1-.1v.2", minus: "m-.1 0h.2" };

/** @param {{kind: string, cells: Cell[], sight: Sight}} props */
function Frames({ kind, cells, sight: { area, cell } }) {
  const shown = cells.filter((each) => inArea(area, each));
  const hardToFind = cell < DETAILED_CELL && cells.length <= MOST_CIRCLED;
  return (
    <g class={kind}>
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
 * @param {{kind: keyof typeof POINTERS, from: Cell, direction: string, scale: number}} props
 */
export function Pointer({ kind, from, direction, scale }) {
  return (
    <g class={`pointer ${kind}`} data-direction={direction} transform={pose(from, ANGLES[direction], scale)}>
      <path class="rim" d={POINTERS[kind]} />
      <path d={POINTERS[kind]} />
    </g>
  );
}

/** A ring round the leaf; for the ball, a dotted lane to where it would stop. @param {{from: Cell, to: Cell, sight: Sight, scale: number}} props */
function Target({ from, to, sight, scale }) {
  const slides = sight.board.puzzle === "slide";
  return (
    <>
      {slides && <path class="lane" d={`M${to[1]} ${to[0]}L${from[1]} ${from[0]}`} />}
      <circle class="target" r={slides ? 0.15 : 0.45} transform={pose(to, 0, scale)} />
    </>
  );
}

/** The cells that a reason names. @param {Sight} sight */
export function Marks(sight) {
  const cells = useApp().marks.value;
  return cells && <Frames kind="marks" cells={cells} sight={sight} />;
}

/** The cell that the keyboard is on. @param {Sight} sight */
export function Cursor(sight) {
  const cell = useApp().cursor.value;
  return (
    cell &&
    ["cursor-rim", "cursor"].map((kind) => <Frames key={kind} kind={kind} cells={[cell]} sight={sight} />)
  );
}

/** The legal moves and the hint, or a checked walk's illegal move. @param {{sight: Sight, scale: number}} props */
export function PlaySigns({ sight, scale }) {
  const { play, hints, solving, stride, walkCheck } = useApp();
  const hint = hints.hint.value;
  const stops = play.route.value?.stops;
  if (solving.route.value || (stops && stride.value < stops.length - 1)) return null;
  const finding = walkCheck.finding.value;
  if (finding) {
    const illegal = stops && !isStartFault(finding) && finding.walk.moves[finding.legal_moves];
    return illegal ? (
      <Pointer kind="cross" from={stops[stops.length - 1]} direction={illegal} scale={scale} />
    ) : null;
  }
  return (
    <>
      {stops &&
        play.targets.value.map((target) => (
          <Target key={target} from={stops[stops.length - 1]} to={target} sight={sight} scale={scale} />
        ))}
      {hint?.step === "start" && <Frames kind="pointed" cells={[hint.cell]} sight={sight} />}
      {hint?.step === "start" && <Badges glyph="tick" cells={[hint.cell]} sight={sight} />}
      {stops && hint?.step === "lost" && hint.keep !== null && (
        <Frames kind="pointed" cells={stops.slice(hint.keep, hint.keep + 1)} sight={sight} />
      )}
      {stops && hint?.step === "move" && (
        <Pointer kind="arrow" from={stops[stops.length - 1]} direction={hint.direction} scale={scale} />
      )}
    </>
  );
}

/** A proposal's changes, the starts that work, or where two solutions part. @param {{sight: Sight, scale: number}} props */
export function StudySigns({ sight, scale }) {
  const study = useApp().studies.study.value;
  if (study?.kind === "proposal") {
    /** @param {Cell} cell */
    const isDrawn = (cell) => isOpen(study.board, cell) === (study.board.puzzle === "frog");
    return (
      <>
        <Frames kind="pointed" cells={study.changed} sight={sight} />
        <Badges glyph="plus" cells={study.changed.filter(isDrawn)} sight={sight} />
        <Badges glyph="minus" cells={study.changed.filter((cell) => !isDrawn(cell))} sight={sight} />
      </>
    );
  }
  if (study?.kind === "starts")
    return (
      <>
        <Frames kind="undecided" cells={study.undecided} sight={sight} />
        <Badges glyph="tick" cells={study.good} sight={sight} />
      </>
    );
  if (study?.kind !== "comparison") return null;
  const { fork, shared, walks, rival } = study;
  return (
    <>
      <Frames kind="pointed" cells={[fork]} sight={sight} />
      <Pointer kind="arrow" from={fork} direction={walks[rival].moves[Math.max(shared, 0)]} scale={scale} />
    </>
  );
}
