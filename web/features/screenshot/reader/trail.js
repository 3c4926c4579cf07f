// A game under way: which cells are the trail, which are yet to be visited, and where the piece is.

/** @import {Reading} from "./cells.js" */
/** @import {Frame, Pixels} from "./tones.js" */
import { patchesAround, readCells } from "./cells.js";
import { beginningOf, endsOf, linedCells } from "./line.js";
import { byOddness, oddnessOf } from "./oddities.js";
import { besides, largestPiece, meanPatch, pieceFrom } from "./roles.js";
import { BODY, isLikeAny, meanTone, shareLike, unevenness } from "./tones.js";

const MOST_HEADS = 5;
const MOST_KINDS = 5;
/** A kind of no more cells may be only a mark on another, such as a ring that shows a move. */
const MOST_MARKS = 3;
/** The share of its kind that a trail takes up. */
const LEAST_TRAIL = 0.85;
/** What each sign counts for. Floor in one piece counts 2.5, and the oddest cell as the head 1. */
const SIGNS = { touchesHead: 0.5, turnsAtWalls: 0.7, isVivid: 0.5, isThin: 1, isOnlyMark: -0.45 };

/**
 * The kinds, with each marked cell in the kind of its ground. `loners` are the cells that are left over.
 * @param {number[][]} kinds @param {Float32Array[]} patches
 */
function unmarked(kinds, patches) {
  const large = kinds.filter((kind) => kind.length > MOST_MARKS);
  const grounds = large.map((kind) => kind.map((cell) => patches[cell]));
  const joined = kinds.map((kind) => (large.includes(kind) ? [...kind] : []));
  const rest = [...patches.keys()].filter((cell) => !joined.some((kind) => kind.includes(cell)));
  const loners = rest.filter((cell) => {
    const ground = large[grounds.findIndex((models) => isLikeAny(patches[cell], models, 0.55))];
    const kind = ground ?? kinds.find((each) => each.includes(cell));
    joined[kinds.indexOf(kind)]?.push(cell);
    return !kind;
  });
  return { kinds: joined.filter((kind) => kind.length > 0), loners };
}

/**
 * A face in the trail's own colours is not odd, but is far less even than the rest of its kind.
 * @param {number[]} kind @param {Float32Array[]} patches
 */
function faceIn(kind, patches) {
  const cells = kind
    .map((cell) => ({ cell, weight: unevenness(patches[cell], BODY) }))
    .sort((a, b) => b.weight - a.weight);
  return cells[0].weight > 2 * cells[cells.length >> 1].weight + 1 ? [cells[0]] : [];
}

/**
 * Reads the cells of a frame, and tells a trail from the floor. It tries each odd cell as the piece, each kind that
 * makes one line from there as the trail, and each other kind as the floor, and takes what has the most signs for it.
 * @param {Pixels} pixels @param {Frame} frame
 * @param {number} [toVisit]  A cell that a person says is yet to be visited.
 * @returns {Reading}
 */
export function readGame(pixels, frame, toVisit = -1) {
  const read = readCells(pixels, frame);
  const { cols } = frame;
  const { patches, surround } = patchesAround(pixels, frame);
  const chosen = read.kinds.find((kind) => kind.includes(toVisit)) ?? read.kinds[0];
  let best = { ...read, kinds: [chosen, ...read.kinds.filter((kind) => kind !== chosen)] };
  if (read.isPond) return best;

  const { kinds, loners } = unmarked(read.kinds.slice(0, MOST_KINDS), patches);
  const lined = linedCells(patches, cols);
  const odd = byOddness([...patches.keys()], oddnessOf([...patches, ...surround]), patches);
  const heads = [...odd.slice(0, MOST_HEADS), ...kinds.flatMap((kind) => faceIn(kind, patches))];
  /** @param {number[]} cells */
  const chromaOf = (cells) => Math.hypot(...meanTone(meanPatch(patches, cells), BODY).slice(1));
  /** @param {number[]} cells */
  const shareOutside = (cells) =>
    shareLike(
      surround,
      cells.map((cell) => patches[cell]),
    );

  // With only two kinds, a line of one of them is no more than walls, or a corridor.
  /** @type {number[][]} */
  const lines = kinds.length > 2 || toVisit >= 0 ? [lined, ...kinds] : [lined];
  let bestMerit = 0;
  for (const { cell: head, weight } of heads)
    for (const line of lines) {
      const trail = new Set(pieceFrom(head, new Set([...line, ...loners]), cols).slice(1));
      const ends = endsOf(head, trail, cols);
      const isWhole =
        line.filter((cell) => cell === head || trail.has(cell)).length >= LEAST_TRAIL * line.length;
      if (line.length < 2 || !isWhole || ends.length > 1 || trail.has(toVisit)) continue;
      // A thick trail reaches under its head, so an odd cell on other ground is more likely a mark.
      const isOnlyMark =
        line !== lined &&
        kinds.some((kind) => kind !== line && kind.length > MOST_MARKS && kind.includes(head));
      const others = kinds
        .map((kind) => kind.filter((cell) => cell !== head && !trail.has(cell)))
        .filter((kind) => kind.length > 0);
      for (const floor of others.filter((kind) => toVisit < 0 || kind.includes(toVisit))) {
        const open = new Set(floor);
        const beginning = beginningOf(head, trail, open, cols);
        const wholeness = largestPiece(floor, cols) / floor.length;
        const shape =
          wholeness -
          shareOutside(floor) +
          SIGNS.touchesHead * Number(besides(head, cols).some((cell) => open.has(cell))) +
          SIGNS.turnsAtWalls * Number(beginning !== undefined);
        const isVivid = chromaOf([...trail]) > chromaOf(floor);
        // The floor of an unplayed board is one line from the piece too, but its walls make a poor floor.
        const couldBeUnplayed = !isVivid || trail.size > patches.length / 2;
        if (shape < (couldBeUnplayed ? 1 : 0.4) && toVisit < 0) continue;
        const merit =
          shape +
          1.5 * wholeness +
          Math.sqrt(Math.min(weight / heads[0].weight, 1)) +
          SIGNS.isVivid * Number(isVivid) +
          SIGNS.isOnlyMark * Number(isOnlyMark) +
          SIGNS.isThin * Number(line === lined);
        if (merit <= bestMerit) continue;
        bestMerit = merit;
        best = {
          ...read,
          kinds: [floor, ...others.filter((kind) => kind !== floor)],
          start: head,
          trail: [...trail],
          tail: ends[0] ?? odd.find(({ cell }) => trail.has(cell))?.cell ?? beginning ?? null,
          doubtful: read.doubtful.filter((cell) => cell !== head && !trail.has(cell) && !open.has(cell)),
        };
      }
    }
  return best;
}
