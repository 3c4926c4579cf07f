import { batch, signal } from "@preact/signals";
import { sharedMoves } from "../../model/walks.js";
import { createAnimator, prefersStillness } from "../../platform/motion.js";

const MOVE_MS = 230;
const LONGEST_MS = 420;
/** The first frame already shows this much of the way, so that a move is seen at once. It is no simple fraction,
 * so that the piece is never exactly on a stop then, which would count as being at rest. */
const HEAD_START = 0.041;

/**
 * How the player's walk is drawn. The piece glides on from wherever it is, forwards or backwards, and the game never waits for it.
 * @param {ReadonlySignal<Board>} board @param {ReadonlySignal<Route | null>} route
 */
export function createGlide(board, route) {
  /** While Undo runs backwards, this is still the longer walk. */
  const shown = signal(route.peek());
  /** In moves. */
  const position = signal(0);
  const { animate, halt } = createAnimator();
  /** @type {Board | null} */
  let boardBefore = null;

  route.subscribe((now) => {
    const [old, to] = [shown.peek(), now?.walk.moves.length ?? 0];
    const shared = old && now && boardBefore === board.peek() ? sharedMoves(old.walk, now.walk) : -1;
    // Back along the old walk, or else on along the new one from where the two part.
    const [longer, from] = shared === to ? [old, position.peek()] : [now, Math.min(position.peek(), shared)];
    const glides = shared >= 0 && from !== to && !prefersStillness();
    boardBefore = board.peek();

    /** @param {number} share */
    function draw(share) {
      shown.value = share < 1 ? longer : now;
      position.value = share < 1 ? from + (to - from) * Math.max(share, HEAD_START) : to;
    }

    halt();
    batch(() => draw(glides ? 0 : 1));
    if (glides) animate(Math.min(MOVE_MS * Math.sqrt(Math.abs(to - from)), LONGEST_MS), draw);
  });

  return { shown, position };
}
