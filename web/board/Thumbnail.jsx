import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { wholeArea } from "../model/board.js";
import { DETAILED_CELL, lookClass } from "../model/puzzle.js";
import { Cells } from "./Cells.jsx";
import { Pieces } from "./Pieces.jsx";

const DETAILED_SIDE = 16;

/** @param {{board: Board, route?: Route | null, pieceCell?: number, children?: ComponentChildren}} props
 *   The route is drawn as on cells of `pieceCell` pixels. */
export function Thumbnail({ board, route = null, pieceCell = DETAILED_CELL, children }) {
  const { rows, cols } = board;
  const cells = useMemo(() => {
    const cell = Math.max(rows, cols) <= DETAILED_SIDE ? DETAILED_CELL : 0;
    const sight = { board, area: wholeArea(board), cell };
    return (
      <>
        <Cells {...sight} />
        <Pieces sight={{ ...sight, cell: pieceCell }} route={route} />
      </>
    );
  }, [board, route]);
  return (
    <svg class={`thumbnail ${lookClass(board)}`} viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden="true">
      {cells}
      {children}
    </svg>
  );
}

/** For a list of hundreds: it is drawn once it comes into sight.
 * @param {Parameters<typeof Thumbnail>[0]} props */
export function LateThumbnail(props) {
  const [isSeen, setSeen] = useState(false);
  const blank = useRef(/** @type {SVGSVGElement | null} */ (null));
  useEffect(() => {
    const observer = new IntersectionObserver((seen) =>
      setSeen((was) => was || seen.some((each) => each.isIntersecting)),
    );
    if (blank.current) observer.observe(blank.current);
    return () => observer.disconnect();
  }, []);
  return isSeen ? (
    <Thumbnail {...props} />
  ) : (
    <svg ref={blank} class={`thumbnail ${lookClass(props.board)}`} aria-hidden="true" />
  );
}
