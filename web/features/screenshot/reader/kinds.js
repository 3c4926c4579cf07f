// Sorts cells into kinds by their colour. Colours that shade into one another are one kind.

import { apart, MIDDLE, meanTone, zone } from "./tones.js";

/** Where the rim of a stone passes, which on paper is all that shows of it. */
const SHOULDERS = zone((down, across) => down === 2 && across === 2);
/** Colours this close are always one kind, and this far apart never, unless others lie between. */
const NEAREST_GAP = 4;
const WIDEST_GAP = 10;
const MOST_SHADES = 600;

/** @typedef {{look: number[], cells: number[]}} Shade */

/** @param {Float32Array} patch */
export const lookOf = (patch) => [...meanTone(patch, MIDDLE), 0.5 * meanTone(patch, SHOULDERS)[0]];

/** Cells of nearly one colour, rounded as finely as keeps them few.
 * @param {number[][]} looks @param {number} step @returns {Shade[]} */
function shadesOf(looks, step = 1) {
  /** @type {Map<number, Shade>} */
  const shades = new Map();
  looks.forEach((look, cell) => {
    const key = look.reduce((sum, part) => sum * 256 + Math.round(part / step), 0);
    shades.get(key)?.cells.push(cell) ?? shades.set(key, { look, cells: [cell] });
  });
  return shades.size > MOST_SHADES ? shadesOf(looks, 1.5 * step) : [...shades.values()];
}

/** The shades in an order that keeps each kind together, each with its gap from the nearest before it (Prim).
 * @param {Shade[]} shades */
function chained(shades) {
  const waiting = shades.map((shade) => ({ ...shade, gap: Infinity }));
  const chain = waiting.splice(0, 1);
  while (waiting.length > 0) {
    const { look } = chain[chain.length - 1];
    let nearest = 0;
    waiting.forEach((shade, at) => {
      shade.gap = Math.min(shade.gap, apart(shade.look, look));
      if (shade.gap < waiting[nearest].gap) nearest = at;
    });
    chain.push(...waiting.splice(nearest, 1));
  }
  return chain;
}

/** @param {ReturnType<typeof chained>} chain @param {number} gap @returns {number[][]} */
function cut(chain, gap) {
  /** @type {number[][][]} */
  const kinds = [];
  for (const shade of chain) {
    if (shade.gap > gap) kinds.push([]);
    kinds[kinds.length - 1].push(shade.cells);
  }
  return kinds.map((kind) => kind.flat()).sort((a, b) => b.length - a.length);
}

/** The cells of each kind, the commonest first.
 * @param {number[][]} looks */
export function kindsOf(looks) {
  const chain = chained(shadesOf(looks));
  // The widest gap that leaves a second kind of some size says how far apart this game's kinds are.
  const least = Math.max(2, looks.length / 50);
  const gaps = chain.map(({ gap }) => gap).filter((gap) => gap > NEAREST_GAP && gap < Infinity);
  const widest =
    gaps.sort((a, b) => b - a).find((gap) => cut(chain, gap - 0.001)[1].length >= least) ?? Infinity;
  return cut(chain, Math.min(Math.max(0.4 * widest, NEAREST_GAP), WIDEST_GAP));
}

/** Two like tints that alternate as on a chessboard are one floor.
 * @param {number[][]} kinds @param {number[][]} looks @param {number} cols */
export function joinChequers(kinds, looks, cols) {
  /** @param {number} cell */
  const colourOf = (cell) => (Math.floor(cell / cols) + (cell % cols)) % 2;
  const [light, dark] = [0, 1].map((colour) =>
    kinds.find((kind) => kind.length > 1 && kind.every((cell) => colourOf(cell) === colour)),
  );
  if (!light || !dark || apart(looks[light[0]], looks[dark[0]]) > 2 * WIDEST_GAP) return kinds;
  const others = kinds.filter((kind) => kind !== light && kind !== dark);
  return [[...light, ...dark], ...others].sort((a, b) => b.length - a.length);
}
