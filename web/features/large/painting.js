// Paints the part of a large board that is in sight. Far off it is a bitmap; close up, a route is a line.

/** @import {Placement} from "../../model/camera.js" */
import { chevron } from "../../model/geometry.js";
import { DETAILED_CELL } from "../../model/puzzle.js";
import { boardPixels, routePixels } from "./bitmap.js";

/**
 * @typedef {object} Subject
 * @property {Board} board
 * @property {Cell[]} [stops]  Of a route.
 * @property {Cell[]} [marks]
 * @property {string} [settled]
 * @typedef {CanvasRenderingContext2D} Context
 */

const SHADES = 96;
/** In pixels: the smallest cell on which a route is a line, and the smallest ring. */
const LINED_CELL = 7;
const SMALLEST_RING = 8;
/** More marks than this get no rings, and a longer route no line from far off. */
const MOST_RINGS = 50;
const LONGEST_LINE = 5000;

/** @param {number} width @param {number} height */
function blankCanvas(width, height) {
  return /** @type {Context} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
  );
}

/** The theme's colours, as the browser works them out on this element.
 * @param {HTMLElement} element */
function readPalette(element) {
  /** @param {string} colour */
  function resolve(colour) {
    element.style.color = colour;
    return getComputedStyle(element).color;
  }
  const [closed, open, danger, grid] = ["ground", "open", "danger", "grid"].map((name) =>
    resolve(`var(--${name})`),
  );
  const settled = resolve("color-mix(in srgb, var(--trail-from) 75%, var(--open))");
  // Blue as well, since two warm colours are hard to tell apart at a pixel to a cell.
  const trail = Array.from({ length: SHADES }, (_, at) =>
    resolve(
      `color-mix(in oklch decreasing hue, var(--trail-from), var(--sign) ${(100 * at) / (SHADES - 1)}%)`,
    ),
  );
  return { closed, open, settled, danger, grid, trail };
}

/** @param {string[]} colours */
function toPixels(colours) {
  const strip = blankCanvas(colours.length, 1);
  colours.forEach((colour, at) => {
    strip.fillStyle = colour;
    strip.fillRect(at, 0, 1, 1);
  });
  return [...new Uint32Array(strip.getImageData(0, 0, colours.length, 1).data.buffer)];
}

/** @param {Board} board @param {Uint32Array<ArrayBuffer>} pixels */
function toBitmap({ rows, cols }, pixels) {
  const bitmap = blankCanvas(cols, rows);
  bitmap.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), cols), 0, 0);
  return bitmap.canvas;
}

/** The route in as many legs as there are shades, each with the cells that it spans.
 * @param {Cell[]} stops */
function toLegs(stops) {
  return Array.from({ length: SHADES }, (_, shade) => {
    const [from, to] = [shade, shade + 1].map((each) => Math.floor((each * (stops.length - 1)) / SHADES));
    const span = { top: Infinity, left: Infinity, bottom: 0, right: 0 };
    for (let at = from; at <= to; at++) {
      const [row, col] = stops[at];
      span.top = Math.min(span.top, row);
      span.left = Math.min(span.left, col);
      span.bottom = Math.max(span.bottom, row + 1);
      span.right = Math.max(span.right, col + 1);
    }
    return { from, to, span, shade };
  });
}

/** @param {Area} a @param {Area} b */
const overlap = (a, b) => a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;

/** @param {Cell} a @param {Cell} b @param {Area} area */
function crosses(a, b, { top, left, bottom, right }) {
  return (
    Math.min(a[0], b[0]) < bottom &&
    Math.max(a[0], b[0]) >= top &&
    Math.min(a[1], b[1]) < right &&
    Math.max(a[1], b[1]) >= left
  );
}

/** @param {Context} context @param {Path2D} path @param {string} colour @param {number} width */
function stroke(context, path, colour, width) {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke(path);
}

/** @param {Area} area */
function gridLines({ top, left, bottom, right }) {
  const path = new Path2D();
  for (let row = top; row < bottom; row += 2) path.rect(left - 0.5, row - 0.5, right - left, 1);
  for (let col = left; col < right; col += 2) path.rect(col - 0.5, top - 0.5, 1, bottom - top);
  return path;
}

/** @param {Cell[]} cells @param {number} radius */
function rings(cells, radius) {
  const path = new Path2D();
  for (const [row, col] of cells) {
    path.moveTo(col + radius, row);
    path.arc(col, row, radius, 0, 2 * Math.PI);
  }
  return path;
}

/** Does the slow work once, and returns what paints each frame.
 * @param {HTMLCanvasElement} canvas @param {Subject} subject */
export function createPainter(canvas, { board, stops, marks = [], settled }) {
  const context = /** @type {Context} */ (canvas.getContext("2d"));
  const palette = readPalette(canvas);
  const [closed, open, done, danger, ...trail] = toPixels([
    palette.closed,
    palette.open,
    palette.settled,
    palette.danger,
    ...palette.trail,
  ]);
  const colours = { closed, open, settled: done, trail };
  const pixels = boardPixels(board, colours, settled);
  for (const [row, col] of marks) pixels[row * board.cols + col] = danger;
  const near = toBitmap(board, pixels);
  const far = stops ? toBitmap(board, routePixels(board, colours, stops)) : near;
  const legs = stops ? toLegs(stops) : [];
  const start = stops?.[0] ?? board.start?.cell;

  /** @param {Cell[]} route @param {Area} area @param {number} cell */
  function paintLine(route, area, cell) {
    const hasArrows = cell >= DETAILED_CELL;
    let arrows = "";
    for (const { from, to, shade } of legs.filter(({ span }) => overlap(span, area))) {
      const line = new Path2D();
      for (let at = from; at < to; at++) {
        if (!crosses(route[at], route[at + 1], area)) continue;
        line.moveTo(route[at][1], route[at][0]);
        line.lineTo(route[at + 1][1], route[at + 1][0]);
        if (hasArrows) arrows += chevron(route[at + 1], route[at], 0.12);
      }
      // Round ends cost much, and show only on large cells.
      context.lineCap = hasArrows ? "round" : "square";
      stroke(context, line, palette.trail[shade], Math.max(0.46, 1.5 / cell));
    }
    stroke(context, new Path2D(arrows), palette.open, 0.06);
  }

  /** @param {Placement} placement @param {Area} area */
  return function paint({ cell, left, top }, area) {
    const ratio = canvas.width / canvas.clientWidth;
    const [width, height] = [area.right - area.left, area.bottom - area.top];
    context.resetTransform();
    context.clearRect(0, 0, canvas.width, canvas.height);
    // From here on a unit is a cell, and whole numbers are their centres.
    context.setTransform(
      cell * ratio,
      0,
      0,
      cell * ratio,
      (left + cell / 2) * ratio,
      (top + cell / 2) * ratio,
    );
    context.imageSmoothingEnabled = cell * ratio < 2;
    context.imageSmoothingQuality = "medium";
    const bitmap = cell < LINED_CELL ? far : near;
    context.drawImage(
      bitmap,
      area.left,
      area.top,
      width,
      height,
      area.left - 0.5,
      area.top - 0.5,
      width,
      height,
    );
    if (cell >= DETAILED_CELL) stroke(context, gridLines(area), palette.grid, 1 / cell);
    if (stops && (cell >= LINED_CELL || stops.length <= LONGEST_LINE)) paintLine(stops, area, cell);
    const radius = Math.max(0.36, SMALLEST_RING / cell);
    stroke(context, rings(marks.length > MOST_RINGS ? [] : marks, radius), palette.danger, radius / 3);
    if (!start) return;
    stroke(context, rings([start], radius), palette.closed, radius * 0.7);
    stroke(context, rings([start], radius), palette.open, radius / 3);
  };
}
