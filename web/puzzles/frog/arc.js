/** @import {Spot} from "../../model/geometry.js" */
import { isOpen } from "../../model/board.js";
import { between, chevron, distance, xy } from "../../model/geometry.js";

/** How far an arrow keeps from the centres of its leaves. */
const CLEARANCE = 0.33;

/**
 * A jump as a cubic curve. It is straight, unless it would hide sunken leaves: then it bows to the frog's left.
 * @param {Cell} from @param {Cell} to @param {Board} board  As it was before any leaf sank.
 */
export function measureJump(from, to, board) {
  const length = distance(from, to);
  const [down, across] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const lead = Math.min(length / 3, 0.7);
  let passed = 1;
  while (passed < length && !isOpen(board, [from[0] + down * passed, from[1] + across * passed])) passed++;
  const bow = passed < length ? Math.min(0.4 + 0.05 * length, 0.66) : 0;
  /** @type {Spot} */
  const first = [from[0] + down * lead - across * bow, from[1] + across * lead + down * bow];
  /** @type {Spot} */
  const second = [to[0] - down * lead - across * bow, to[1] - across * lead + down * bow];

  /** A point of the curve when a = b = c; with a mix of two values, a control point of the piece between them.
   * @param {number} a @param {number} b @param {number} c */
  function blossom(a, b, c) {
    const middle = between(first, second, a);
    return between(
      between(between(from, first, a), middle, b),
      between(middle, between(second, to, a), b),
      c,
    );
  }

  /** @param {number} share */
  const spotAt = (share) => blossom(share, share, share);

  // The curve is nearly straight at its ends, so a few corrections find where it clears the leaf.
  let gap = 0.1;
  for (let round = 0; round < 4; round++) gap *= (CLEARANCE / distance(from, spotAt(gap))) ** 0.7;

  /** @param {number} share of the jump that is made */
  function path(share) {
    const end = Math.min(share, 1 - gap);
    if (end <= gap) return "";
    const [bend, tip] = [blossom(gap, end, end), spotAt(end)];
    const head = share === 1 ? chevron(tip, spotAt(end - gap / 3), 0.085) : "";
    return `M${xy(spotAt(gap))}C${xy(blossom(gap, gap, end))} ${xy(bend)} ${xy(tip)}${head}`;
  }

  return { path, spotAt };
}
