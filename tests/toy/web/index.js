// Step, a toy puzzle, with only what the contract demands. tests/toy/install.py copies it to web/puzzles/step/.

import { h } from "preact";
import { indexOf, isOpen, neighbour } from "../../model/board.js";
import { cellsPath, frameShape } from "../../model/shapes.js";
import strings from "./strings/en.js";
import "./style.css";

const dot = ([row, col], r, name) => h("circle", { class: name, cx: col, cy: row, r });

function move(remaining, from, direction) {
  const cell = neighbour(from, direction);
  if (!isOpen(remaining, cell)) return "blocked";
  remaining.cells[indexOf(remaining, cell)] = 0;
  return cell;
}

const look = {
  name: "step",
  Cells: ({ board, area }) => h("path", { class: "runs", d: cellsPath(board, area, frameShape) }),
  Start: ({ start }) => dot(start.cell, 0.3, "footprint"),
  Route: ({ route, position }) =>
    route.stops.slice(0, position + 1).map((stop) => dot(stop, 0.2, "footprint")),
  Target: ({ to }) => dot(to, 0.3, "target"),
  Brush: () => h("path", { d: frameShape(0, 0) }),
  Piece: () => dot([0, 0], 0.3, "footprint"),
};

export const step = {
  name: "step",
  letter: "t",
  symbols: "-+",
  undrawn: 0,
  startFaces: false,
  movesVary: false,
  move,
  looks: [look, look],
  strings,
  games: ["step", "step"],
  sample: ["S+-", "---"],
};
