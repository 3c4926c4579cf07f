/** @import {Board} from "../../model/board.js" */
import { useMemo } from "preact/hooks";
import { wholeArea } from "../../model/board.js";
import { Cells, DETAILED_CELL } from "./Cells.jsx";

const DETAILED_SIDE = 12;

/** @param {{board: Board}} props */
export function Thumbnail({ board }) {
  const { puzzle, rows, cols } = board;
  const cells = useMemo(() => {
    const cell = Math.max(rows, cols) <= DETAILED_SIDE ? DETAILED_CELL : 0;
    return <Cells board={board} area={wholeArea(board)} cell={cell} />;
  }, [board]);
  return (
    <svg class={`thumbnail puzzle-${puzzle}`} viewBox={`-0.5 -0.5 ${cols} ${rows}`} aria-hidden="true">
      {cells}
    </svg>
  );
}
