// Seeded boards as games might show them: in many looks, at odd scales, among clutter, and through JPEG.

import jpeg from "jpeg-js";
import { reading } from "../../web/features/screenshot/reader/read.js";
import { createTracing } from "../../web/features/screenshot/tracing.js";
import { frog, seeded, slide } from "./support.js";

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const mix = (a, b, share) => a.map((part, at) => part + (b[at] - part) * share);
const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];

function hsl(hue, saturation, lightness) {
  const reach = saturation * Math.min(lightness, 1 - lightness);
  return [0, 8, 4].map((turn) => {
    const at = (turn + hue / 30) % 12;
    return 255 * (lightness - reach * Math.max(-1, Math.min(at - 3, 9 - at, 1)));
  });
}

function createCanvas(width, height) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  /** A box with round corners. `colour` may be a function of the place in it, from 0 to 1. */
  function box(left, top, across, down, colour, { round = 0, alpha = 1 } = {}) {
    const radius = round * across;
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, top + down); y++)
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, left + across); x++) {
        const outX = Math.abs(x + 0.5 - left - across / 2) - across / 2 + radius;
        const outY = (Math.abs(y + 0.5 - top - down / 2) - down / 2) * (round ? across / down : 1) + radius;
        const distance =
          (outX > 0 && outY > 0 ? Math.sqrt(outX * outX + outY * outY) : Math.max(outX, outY)) - radius;
        const cover = alpha * Math.min(1, Math.max(0, 0.5 - distance));
        const paint = colour.call ? colour((x - left) / across, (y - top) / down) : colour;
        for (let part = 0, at = 4 * (y * width + x); part < 3; part++, at++)
          data[at] += (paint[part] - data[at]) * cover;
      }
  }
  return { width, height, data, box };
}

/** One piece of floor that touches all four sides. */
function randomFloor(random, rows, cols) {
  for (;;) {
    const grid = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => (random() < 0.2 ? "*" : "?")),
    );
    const piece = [[rows >> 1, cols >> 1]];
    grid[rows >> 1][cols >> 1] = ".";
    for (const [row, col] of piece)
      for (const [down, across] of STEPS)
        if (grid[row + down]?.[col + across] === "?") {
          grid[row + down][col + across] = ".";
          piece.push([row + down, col + across]);
        }
    const sides = [grid[0], grid.at(-1), grid.map((row) => row[0]), grid.map((row) => row.at(-1))];
    const share = piece.length / (rows * cols);
    if (sides.every((side) => side.includes(".")) && share > 0.65 && share < 0.9)
      return { grid: grid.map((row) => row.map((mark) => (mark === "?" ? "*" : mark))), cells: piece };
  }
}

/** The leaves of a random walk that touches all four sides. */
function randomPond(random, rows, cols) {
  for (;;) {
    const cells = [[Math.floor(random() * rows), Math.floor(random() * cols)]];
    const grid = Array.from({ length: rows }, () => Array(cols).fill("."));
    for (let jump = 0; jump < 0.9 * rows * cols; jump++) {
      const [row, col] = cells.at(-1);
      grid[row][col] = "o";
      const [down, across] = STEPS[Math.floor(random() * 4)].map(
        (step) => step * (1 + Math.floor(2.4 * random() ** 2)),
      );
      if (grid[row + down]?.[col + across] === ".") cells.push([row + down, col + across]);
    }
    for (const [row, col] of cells) grid[row][col] = "o";
    const spans = [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])));
    const share = cells.length / (rows * cols);
    if (spans[0].size === rows && spans[1].size === cols && share > 0.25 && share < 0.55)
      return { grid, cells };
  }
}

const tiled =
  (gap, round, drawsWalls) =>
  ({ each, tile, open, wall }) =>
    each((isOpen) => (isOpen || drawsWalls) && tile(isOpen ? open : wall, gap, { round }));

/** Each draws a board's cells. `tile` draws on the cell that `each` has come to, and `whole` on the board. */
const FLOORS = {
  gaps: tiled(0.08, 0.12, true),
  "walls left out": tiled(0.12, 0.05, false),
  "round tiles": tiled(0.1, 0.5, true),
  "grid lines": ({ each, tile, whole, open, wall, cell }) => {
    whole(mix(open, wall, 0.5));
    each((isOpen) => tile(isOpen ? open : wall, 1.2 / cell));
  },
  gradients: ({ each, tile, whole, open, wall, cell }) => {
    whole(mix(open, BLACK, 0.4));
    each((isOpen) => tile((x, y) => mix(isOpen ? open : wall, BLACK, 0.2 * Math.abs(x + y - 1)), 1.2 / cell));
  },
  "no gaps": ({ each, tile, whole, open, wall, cell }) => {
    whole(wall, 0.2);
    each((isOpen) => isOpen && tile(open, -0.7 / cell));
  },
  "a cat's trail": ({ each, tile, whole, vivid, wall, cell, isTrail }) => {
    whole(WHITE, 0.25);
    whole(wall, 0.12);
    each((isOpen) => isOpen && tile(vivid, -0.7 / cell));
    each((isOpen, above) => isOpen && !above && tile(BLACK, 0, { alpha: 0.25, share: 0.45 }));
    each(
      () =>
        isTrail() &&
        tile(
          mix(
            vivid.map((part) => 255 - part),
            WHITE,
            0.3,
          ),
          -0.7 / cell,
        ),
    );
  },
  shadows: ({ each, tile, whole, vivid, wall, cell }) => {
    whole(wall, 0.3);
    each((isOpen) => isOpen && tile(vivid, -0.7 / cell));
    each((isOpen, above) => isOpen && !above && tile(BLACK, 0, { alpha: 0.25, share: 0.4 }));
  },
};

const PONDS = {
  leaves: ({ each, tile, vivid }) =>
    each((isLeaf) => {
      if (!isLeaf) return;
      tile(mix(vivid, BLACK, 0.5), 0.16, { round: 0.5, lower: 0.05 });
      tile(vivid, 0.2, { round: 0.5 });
    }),
  "stones on paper": ({ each, tile, whole, cell }) => {
    whole(WHITE, 0.3);
    each((isStone) => {
      tile([150, 150, 150], 0, { share: 1 / cell, lower: 0.5 });
      tile([150, 150, 150], 0, { slim: 1 / cell });
      if (!isStone) return;
      tile(BLACK, 0.2, { round: 0.5 });
      tile(WHITE, 0.2 + 3 / cell, { round: 0.5 });
    });
  },
};

/** Games under way: the floor's look, and the trail's width in cells. One that is not joined colours each tile. */
const GAMES = {
  "mid-game, coloured tiles": { floor: "grid lines", width: 0.92 },
  "mid-game, a filled trail": { floor: "no gaps", width: 1.02, isJoined: true },
  "mid-game, a ribbon": { floor: "walls left out", width: 0.85, isJoined: true, turnsAnywhere: true },
  "mid-game, a thin line": { floor: "gaps", width: 0.1, isJoined: true },
};

export const LOOKS = [FLOORS, PONDS, GAMES].flatMap(Object.keys);

/** Buttons, lines of text and an advert, in this strip. */
function drawClutter({ box, width }, random, top, height) {
  const colour = () => hsl(360 * random(), random(), 0.2 + 0.6 * random());
  const size = height * (0.2 + 0.2 * random());
  const [buttons, round, ink] = [2 + Math.floor(3 * random()), 0.5 * random(), colour()];
  for (let at = 0; at < buttons; at++) box(10 + at * size * 1.3, top + 4, size, size, ink, { round });
  for (let x = width * 0.6; x < width * 0.95; x += 5 + 6 * random())
    box(x, top + 8, 2 + 3 * random(), 8 + 6 * random(), ink);
  const advert = top + height * 0.55;
  box(width * 0.1, advert, width * 0.8, height * 0.4, colour());
  for (let at = 0; at < 12; at++)
    box(
      width * (0.1 + 0.7 * random()),
      advert + height * 0.2 * random(),
      width * 0.1 * random() + 3,
      height * 0.2 * random() + 3,
      colour(),
      { round: 0.4 * random() },
    );
}

/** A winding run of walls that leads to the start, as a trail would. */
function wallsBehind(grid, [row, col], trail = []) {
  const next = STEPS.map(([down, across]) => [row + down, col + across]).find(
    (cell) => grid[cell[0]]?.[cell[1]] === "*" && !trail.includes(String(cell)),
  );
  return next ? wallsBehind(grid, next, [...trail, String(next)]) : trail;
}

/** Plays on from the start for up to this share of the floor, and gives the cells in order. */
function play(random, grid, start, share, turnsAnywhere) {
  const floor = grid.flat().filter((mark) => mark === ".").length;
  let longest = [start];
  for (let tries = 0; tries < 300 && longest.length < share * floor; tries++) {
    const path = [start];
    const taken = new Set([String(start)]);
    const next = ([down, across]) => [path.at(-1)[0] + down, path.at(-1)[1] + across];
    const isFree = (step) => grid[next(step)[0]]?.[next(step)[1]] === "." && !taken.has(String(next(step)));
    while (path.length < share * floor && STEPS.some(isFree)) {
      const free = STEPS.filter(isFree);
      const step = free[Math.floor(random() * free.length)];
      do taken.add(String(path[path.push(next(step)) - 1]));
      while (isFree(step) && !(turnsAnywhere && random() < 0.4));
    }
    if (path.length > longest.length && path.length < floor - 2) longest = path;
  }
  return longest;
}

/** Without the margins that are all wall. */
function trim(grid) {
  const used = (lines) => lines.map((line) => line.some((mark) => mark !== "*"));
  const [rows, cols] = [used(grid), used(grid[0].map((_, col) => grid.map((row) => row[col])))];
  const cut = (list, flags) => list.slice(flags.indexOf(true), flags.lastIndexOf(true) + 1);
  return cut(grid, rows).map((row) => cut(row, cols));
}

/** A picture and the board that it shows. With no look, it is clutter alone. */
export function screenshot(look, seed) {
  const random = seeded(7919 * seed + 104729 * (LOOKS.indexOf(look) + 2));
  const game = GAMES[look];
  const between = (low, high) => low + (high - low) * random();
  const isPond = look in PONDS;
  const rows = Math.floor(isPond ? between(4, 10) : 5 + 20 * random() ** 2);
  const cols = Math.max(4, Math.round(rows * between(0.7, 1.3)));
  const { grid, cells } = (isPond ? randomPond : randomFloor)(random, rows, cols);
  const hasStart = game || (look !== "stones on paper" && random() < 0.6);
  const first = hasStart && cells[Math.floor(random() * cells.length)];
  const path = game ? play(random, grid, first, between(0.15, 0.8), game.turnsAnywhere) : [first];
  const start = path.at(-1);
  if (start) grid[start[0]][start[1]] = "S";
  const trail = look === "a cat's trail" && start ? wallsBehind(grid, start) : [];

  const cell = Math.min(between(340, 560) / Math.max(rows, cols), 70);
  const tall = look === "leaves" ? cell * between(0.8, 1) : cell;
  const [left, top] = [between(cell / 2, 90), between(90, 160)];
  const canvas = createCanvas(Math.ceil(cols * cell + 2 * left), Math.ceil(rows * tall + 2 * top));
  const [hue, isDark] = [360 * random(), random() < 0.4];
  const page = hsl(hue, between(0.1, 0.5), isDark ? between(0.06, 0.14) : between(0.5, 0.62));
  const fade = between(0, 0.25);
  canvas.box(0, 0, canvas.width, canvas.height, (_, y) => mix(page, BLACK, fade * y));
  for (const strip of [0, canvas.height - top * 0.7]) drawClutter(canvas, random, strip, top * 0.7);

  let [x, y] = [0, 0];
  const tile = (colour, gap, { share = 1, slim = 1, lower = 0, ...style } = {}) =>
    canvas.box(
      x + (cell * (gap + 1 - slim)) / 2,
      y + tall * (gap / 2 + lower),
      cell * (slim - gap),
      tall * (share - gap),
      colour,
      style,
    );
  const isOpen = (row, col) => (isPond ? "oS" : ".S").includes(grid[row]?.[col]);
  const draw = FLOORS[game?.floor ?? look] ?? PONDS[look];
  draw?.({
    cell,
    tile,
    open: hsl(hue + between(0, 60), between(0, 0.5), isDark ? between(0.38, 0.5) : between(0.85, 0.97)),
    wall: hsl(hue + between(0, 40), between(0.1, 0.7), isDark ? between(0.18, 0.24) : between(0.2, 0.36)),
    vivid: hsl(hue + between(120, 240), between(0.6, 1), between(0.5, 0.7)),
    whole: (colour, rim = 0) =>
      canvas.box(
        left - rim * cell,
        top - rim * cell,
        (cols + 2 * rim) * cell,
        (rows + 2 * rim) * cell,
        colour,
      ),
    isTrail: () => trail.includes(String([Math.round((y - top) / tall), Math.round((x - left) / cell)])),
    each(paint) {
      for (let row = 0; row < rows; row++)
        for (let col = 0; col < cols; col++) {
          [x, y] = [left + col * cell, top + row * tall];
          paint(isOpen(row, col), isOpen(row - 1, col));
        }
    },
  });
  if (game) {
    const ink = hsl(hue + between(120, 240), between(0.7, 1), between(0.45, 0.6));
    path.forEach((to, at) => {
      const from = (game.isJoined && path[at - 1]) || to;
      const [[row, down], [col, across]] = [0, 1].map((axis) => [
        Math.min(from[axis], to[axis]) + (1 - game.width) / 2,
        Math.abs(from[axis] - to[axis]) + game.width,
      ]);
      canvas.box(left + col * cell, top + row * cell, across * cell, down * cell, ink);
    });
    for (const [row, col] of path.slice(0, -1)) grid[row][col] = "*";
  }
  if (draw && start) {
    [x, y] = [left + start[1] * cell, top + start[0] * tall];
    tile(hsl(hue + between(290, 320), 0.9, 0.45), between(0.25, 0.45), { round: between(0.1, 0.5) });
    tile(WHITE, 0.85, { round: 0.5 });
  }
  const { width, height, data } =
    random() < 0.5 ? canvas : jpeg.decode(jpeg.encode(canvas, between(55, 90)).data, { useTArray: true });
  return {
    pixels: { width, height, data },
    board: (isPond ? frog : slide)(
      trim(grid)
        .map((row) => row.join(""))
        .join("/"),
    ),
  };
}

/** Null if the reader finds none. */
export function readBoard(pixels) {
  const steps = reading(pixels);
  for (let step = steps.next(); ; step = steps.next())
    if (step.done) return step.value && createTracing(pixels, step.value).position();
}
