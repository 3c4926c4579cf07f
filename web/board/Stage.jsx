import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { OFFSETS, onBoard } from "../model/board.js";
import { MARGIN } from "../model/camera.js";
import { prefersStillness } from "../platform/motion.js";
import { Cells } from "./Cells.jsx";
import { boardClass, Ground, Pieces, pieceScale } from "./Pieces.jsx";
import { Shapes } from "./Shapes.jsx";
import { gridBox, responds, Window } from "./Window.jsx";

const BUMP_CELLS = 0.16;
const BUMP_MS = 200;
const bumped = new WeakSet();

/**
 * All that the board shows, as data.
 * @typedef {object} Scene
 * @property {Board} board
 * @property {Route | null} [route]
 * @property {ReadonlySignal<number>} [position]  How many of the route's moves show. A signal, so that only the route is drawn again.
 * @property {{route: Route, position?: ReadonlySignal<number>}} [ghost]  A walk that is only imagined, faint beneath the route.
 * @property {Shape[]} [under]  Beneath the route.
 * @property {Shape[]} [over]  Above it, once it has come to rest.
 * @property {boolean} [isLive]  The route is being played, so nothing of it shows ahead of the piece.
 * @property {{direction: Direction}} [bump]  A blocked move. The piece nudges that way, once for each such object.
 * @property {Cell | null} [focus]  What a zoomed view keeps in sight; by default, the route's head.
 */

/** @param {{scene: Scene, sight: Sight, viewport: Viewport}} props */
function Walker({ scene: { route = null, position, over = [], focus, bump, isLive }, sight, viewport }) {
  const shown = position?.value;
  const followed = focus ?? (shown === undefined ? null : route?.stops[Math.ceil(shown)]);
  useLayoutEffect(() => {
    if (followed) viewport.reveal(followed);
  }, [followed?.[0], followed?.[1]]);
  const pieces = useRef(/** @type {SVGGElement | null} */ (null));
  useLayoutEffect(() => {
    if (!bump || bumped.has(bump) || prefersStillness()) return;
    bumped.add(bump);
    const [down, across] = OFFSETS[bump.direction].map((each) => each * BUMP_CELLS);
    const translate = ["0 0", `${across}px ${down}px`, "0 0"];
    pieces.current?.querySelector(".head")?.animate({ translate }, { duration: BUMP_MS, easing: "ease-out" });
  }, [bump]);
  return (
    <>
      <g ref={pieces} class={isLive ? "live" : ""}>
        <Pieces sight={sight} route={route} position={shown} />
      </g>
      {Number.isInteger(shown ?? 0) && <Shapes shapes={over} sight={sight} scale={pieceScale(sight)} />}
    </>
  );
}

/** @param {NonNullable<Scene["ghost"]> & {sight: Sight}} props */
function Ghost({ route, position, sight }) {
  return (
    <g class="ghost">
      <Pieces sight={sight} route={route} position={position?.value} />
    </g>
  );
}

/** @param {{hovered: ReadonlySignal<Cell | null>, board: Board}} props */
function Hover({ hovered, board }) {
  const cell = hovered.value;
  if (!cell || !onBoard(board, cell)) return null;
  return <rect class="hover" x={cell[1] - 0.47} y={cell[0] - 0.47} width="0.94" height="0.94" rx="0.12" />;
}

/**
 * A board as SVG, in its window.
 * @param {{scene: Scene, input: Input, viewport: Viewport, label: string, children?: ComponentChildren}} props
 */
export function Stage({ scene, input, viewport, label, children }) {
  const hovered = useSignal(/** @type {Cell | null} */ (null));
  const { board, under = [] } = scene;
  const { cell } = viewport.placement.value;
  const sight = { board, area: viewport.area.value, cell };
  return (
    <Window input={input} viewport={viewport} label={label} hovered={hovered}>
      {/* biome-ignore lint/a11y/noSvgWithoutTitle: gridBox labels it */}
      <svg
        class={boardClass(sight)}
        viewBox={`-0.5 -0.5 ${board.cols} ${board.rows}`}
        {...gridBox(board, viewport)}
      >
        <Ground board={board} frame={MARGIN / cell} />
        <Cells {...sight} />
        <Shapes shapes={under} sight={sight} scale={pieceScale(sight)} />
        {scene.ghost && <Ghost {...scene.ghost} sight={sight} />}
        <Walker scene={scene} sight={sight} viewport={viewport} />
        {responds(input, viewport) && <Hover hovered={hovered} board={board} />}
      </svg>
      {children}
    </Window>
  );
}
