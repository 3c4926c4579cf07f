import { signal } from "@preact/signals";
import { continues } from "../../model/walks.js";
import { createAnimator, prefersStillness } from "../../platform/motion.js";

const MOVE_MS = 200;

/** Where the player's piece is drawn, in moves: it glides through a new move, and snaps otherwise.
 * @param {ReadonlySignal<Route | null>} route */
export function createGlide(route) {
  const position = signal(0);
  const { animate, halt } = createAnimator();
  /** @type {Route | null} */
  let before = null;

  route.subscribe((now) => {
    const made = now?.walk.moves.length ?? 0;
    const stepped = now && before?.walk.moves.length === made - 1 && continues(now.walk, before.walk);
    const glides = stepped && !prefersStillness();
    before = now;
    halt();
    position.value = glides ? made - 1 : made;
    if (glides) animate(MOVE_MS, (share) => (position.value = made - 1 + share));
  });

  return position;
}
