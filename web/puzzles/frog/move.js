import { indexOf, isOpen, neighbour, onBoard, turned } from "../../model/board.js";

/** @type {import("../../model/puzzle.js").Move} */
export function jump(remaining, from, direction, facing) {
  if (facing === turned(direction, 2)) return "backwards";
  let cell = neighbour(from, direction);
  while (onBoard(remaining, cell) && !isOpen(remaining, cell)) cell = neighbour(cell, direction);
  if (!onBoard(remaining, cell)) return "no_leaf";
  remaining.cells[indexOf(remaining, cell)] = 0;
  return cell;
}
