// Finds a grid from tiles or leaves: regions of one size whose centres repeat at one distance.

/** @import {Guess} from "./read.js" */
/** @import {Region} from "./regions.js" */

/** @typedef {{x: number, y: number, width: number, height: number}} Tile  Placed by its centre. */

const LEAST_TILES = 4;
/** Tiles narrower than this many pixels are noise, unless there are very many. */
const SPECK = 7;
const LEAST_SPECKS = 600;
const MOST_FAMILIES = 3;
/** In cells: how far a centre may be from its place, and the widest cell for a tile of width 1. */
const SLACK = 0.12;
const WIDEST_CELL = 2.2;
const WIDEST_WATER = 4;

/** @param {number} a @param {number} b */
const isAbout = (a, b) => Math.abs(a - b) <= 2 + 0.07 * a;

/** The tiles of about one size, for the few sizes that cover most.
 * @param {Tile[]} tiles */
function familiesOf(tiles) {
  /** @type {Map<number, Tile[]>} */
  const bySize = new Map();
  for (const tile of tiles) {
    const key = tile.width * 10_000 + tile.height;
    bySize.get(key)?.push(tile) ?? bySize.set(key, [tile]);
  }
  /** @type {Tile[][]} */
  const families = [];
  for (const same of [...bySize.values()].sort((a, b) => b.length - a.length)) {
    const kin = families.find(
      ([{ width, height }]) => isAbout(width, same[0].width) && isAbout(height, same[0].height),
    );
    if (!kin) families.push(same);
    else for (const tile of same) kin.push(tile);
  }
  /** @param {Tile[]} family */
  const cover = (family) => family.length * family[0].width * family[0].height;
  return families
    .filter((family) => family.length >= (family[0].width < SPECK ? LEAST_SPECKS : LEAST_TILES))
    .sort((a, b) => cover(b) - cover(a))
    .slice(0, MOST_FAMILIES);
}

/** The period and origin at which the places agree best, as waves that add up.
 * @param {number[]} places @param {number} size of a tile */
function rhythmOf(places, size) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const place of places) counts.set(place, (counts.get(place) ?? 0) + 1);
  const span = Math.max(...counts.keys()) - Math.min(...counts.keys()) + size;
  const [spots, weights] = [[...counts.keys()], [...counts.values()]];
  let best = { period: size, origin: 0, strength: 0 };

  /** Each step moves the farthest tile by this share of a cell.
   * @param {number} from @param {number} to @param {number} share */
  function scan(from, to, share) {
    for (let period = from; period < to; period += (share * period ** 2) / span) {
      let [sine, cosine] = [0, 0];
      for (let at = 0; at < spots.length; at++) {
        sine += weights[at] * Math.sin((2 * Math.PI * spots[at]) / period);
        cosine += weights[at] * Math.cos((2 * Math.PI * spots[at]) / period);
      }
      // Half a period fits as well as the whole, so the longer wins a tie.
      const strength = Math.hypot(sine, cosine) * (1 + (0.05 * share * period) / size);
      if (strength > best.strength)
        best = { period, origin: (Math.atan2(sine, cosine) / (2 * Math.PI)) * period, strength };
    }
  }

  // Edges take a few pixels from each tile.
  scan(size, WIDEST_CELL * (size + 3), 0.15);
  const reach = (0.2 * best.period ** 2) / span;
  best.strength = 0;
  scan(best.period - reach, best.period + reach, 0.015);
  return best;
}

/** @param {number[]} lines @param {{period: number, origin: number}} rhythm */
function extent(lines, { period, origin }) {
  const first = lines.reduce((a, b) => Math.min(a, b));
  const last = lines.reduce((a, b) => Math.max(a, b));
  return {
    from: origin + (first - 0.5) * period,
    to: origin + (last + 0.5) * period,
    count: last - first + 1,
  };
}

/** The cells of the fullest block in which no more than `gap` lines in a row are empty.
 * @param {number[][]} cells @param {number} gap */
function mainBlock(cells, gap) {
  return [0, 1].reduce((kept, axis) => {
    /** @type {number[][][]} */
    const blocks = [];
    kept
      .toSorted((a, b) => a[axis] - b[axis])
      .forEach((cell, at, sorted) => {
        if (at === 0 || cell[axis] - sorted[at - 1][axis] > gap + 1) blocks.push([]);
        blocks[blocks.length - 1].push(cell);
      });
    return blocks.reduce((a, b) => (b.length > a.length ? b : a), []);
  }, cells);
}

/** @param {Tile[]} family @returns {Guess[]} */
function gridsOf(family) {
  const across = rhythmOf(
    family.map(({ x }) => x),
    family[0].width,
  );
  const down = rhythmOf(
    family.map(({ y }) => y),
    family[0].height,
  );
  const cells = family
    .map(({ x, y }) => [(y - down.origin) / down.period, (x - across.origin) / across.period])
    .filter((lines) => lines.every((line) => Math.abs(line - Math.round(line)) < SLACK + 0.5 / across.period))
    .map((lines) => lines.map(Math.round));
  // What lies beyond empty lines may be a far leaf, or a button that happens to be on the grid.
  return [0, WIDEST_WATER]
    .map((gap) => mainBlock(cells, gap))
    .filter((block, at, blocks) => block.length >= LEAST_TILES && block.length !== blocks[at - 1]?.length)
    .map((block) => {
      const x = extent(
        block.map(([, col]) => col),
        across,
      );
      const y = extent(
        block.map(([row]) => row),
        down,
      );
      const frame = { left: x.from, top: y.from, right: x.to, bottom: y.to, rows: y.count, cols: x.count };
      const density = block.length / (x.count * y.count);
      return {
        frame,
        evidence: (block.length / family.length) * (1 - 2 / block.length) * Math.min(1, 6 * density),
        isSolid:
          new Set(block.map(([row]) => row)).size + new Set(block.map(([, col]) => col)).size ===
          x.count + y.count,
      };
    });
}

/** @param {Region[]} regions @returns {Guess[]} */
export function guessFromTiles(regions) {
  const tiles = regions.flatMap(({ left, top, right, bottom, area }) => {
    const [width, height] = [right - left, bottom - top];
    const isCompact =
      area >= 0.45 * width * height && Math.max(width, height) <= 1.7 * Math.min(width, height);
    return isCompact ? [{ x: (left + right) / 2, y: (top + bottom) / 2, width, height }] : [];
  });
  return familiesOf(tiles).flatMap(gridsOf);
}
