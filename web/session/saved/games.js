// One game for each board, under its link code. Every tab reads it from storage, so they share it.

import { continues } from "../../model/walks.js";
import { parse } from "../../platform/storage.js";

/**
 * @typedef {object} Playthrough
 * @property {Walk | null} walk  Null before the first move or start.
 * @property {Walk | null} furthest  What Redo follows.
 * @property {{walk: Walk, until: number}[]} earlier
 *   Walks that were replaced whole, the latest last. Undo brings one back once the walk has `until` moves or fewer.
 * @property {{walk: Walk | null, furthest: Walk | null, after: Walk}[]} later
 *   Those that Undo has put away for an earlier one. Redo brings one back once the walk is `after` again.
 * @property {number} time
 */

export const GAME = "game:";
export const MOST_EARLIER = 20;

/** @param {any} walk @returns {walk is Walk} */
export function isWalk(walk) {
  return (
    typeof walk?.moves === "string" && Number.isInteger(walk.start?.[0]) && Number.isInteger(walk.start[1])
  );
}

/** Whatever was stored, as a game. Its walks are still to be replayed.
 * @param {any} stored @returns {Playthrough} */
export function toGame(stored) {
  /** @type {any[]} */
  const earlier = Array.isArray(stored?.earlier) ? stored.earlier : [];
  /** @type {any[]} */
  const later = Array.isArray(stored?.later) ? stored.later : [];
  return {
    time: Number(stored?.time) || 0,
    later: later.filter(
      (each) => isWalk(each?.after) && [each.walk, each.furthest].every((walk) => !walk || isWalk(walk)),
    ),
    walk: isWalk(stored?.walk) ? stored.walk : null,
    furthest: isWalk(stored?.furthest) ? stored.furthest : null,
    earlier: earlier.filter((each) => isWalk(each?.walk)),
  };
}

/** @param {string | null} text */
export function parseGame(text) {
  return toGame(parse(text));
}

/** @param {Playthrough} game @param {Walk | null} walk @returns {Playthrough} */
export function withWalk(game, walk) {
  const { furthest } = game;
  return { ...game, walk, furthest: furthest && continues(furthest, walk) ? furthest : walk };
}

/** Takes another walk, and keeps the present one for Undo unless the other goes on from it.
 * @param {Playthrough} game @param {Walk | null} walk @returns {Playthrough} */
export function withOtherWalk(game, walk) {
  const isLost = game.walk && !(walk && continues(walk, game.walk));
  const aside = game.walk && isLost ? [{ walk: game.walk, until: walk?.moves.length ?? 0 }] : [];
  return { ...withWalk(game, walk), earlier: [...game.earlier, ...aside].slice(-MOST_EARLIER) };
}

/** Where both have a walk, ours stays, and theirs waits behind it for Undo.
 * @param {Playthrough} ours @param {Playthrough} theirs @returns {Playthrough} */
export function merged(ours, theirs) {
  const goesFurther =
    theirs.furthest &&
    continues(theirs.furthest, ours.furthest) &&
    !(ours.walk && continues(ours.walk, theirs.walk));
  const [kept, other] = goesFurther || (theirs.walk && !ours.walk) ? [theirs, ours] : [ours, theirs];
  const earlier = [...kept.earlier];
  for (const walk of [...other.earlier.map((each) => each.walk), other.walk ?? other.furthest]) {
    const held = [kept.furthest, ...earlier.map((each) => each.walk)];
    if (walk && !held.some((each) => each && continues(each, walk))) earlier.push({ walk, until: 0 });
  }
  return { ...kept, earlier };
}

/** Other fields stay: an earlier release kept the win here, and its new record may not have fitted yet.
 * @param {Store} store @param {string} code @param {(game: Playthrough) => Playthrough} change */
export function changeGame(store, code, change) {
  const stored = store.get(GAME + code);
  store.set(GAME + code, { ...stored, ...change({ ...toGame(stored), time: Date.now() }) });
}
