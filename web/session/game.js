// The player's walk on the board on show. It lives in saved work, and needs no solver.

/** @import {Playthrough} from "./saved/games.js" */
/** @import {Saved} from "./saved/saved.js" */
import { batch, computed } from "@preact/signals";
import { codeOf } from "../model/link.js";
import { replay } from "../model/rules.js";
import { continues, firstMoves } from "../model/walks.js";
import { MOST_EARLIER, parseGame, withOtherWalk, withWalk } from "./saved/games.js";
import { now } from "./saved/wins.js";

/** @param {ReadonlySignal<Board>} board @param {Saved} saved @param {() => void} onChange */
export function createGame(board, saved, onChange) {
  // As text first, so that a write to another key changes nothing here.
  const text = computed(() => saved.gameText(codeOf(board.value)));
  /** Thinking is playing, so a game begins when its board is shown. */
  let shownAt = now();
  const game = computed(() => parseGame(text.value));
  /** Null until a free start is placed. */
  const route = computed(() => {
    const [{ start }, { walk }] = [board.value, game.value];
    return (
      (walk && replay(board.value, walk)) ?? (start && replay(board.value, { start: start.cell, moves: "" }))
    );
  });
  const walk = computed(() => route.value?.walk ?? null);
  const made = () => walk.value?.moves.length ?? -1;
  const isBegun = computed(() => made() > (board.value.start ? 0 : -1));

  /** The walk that the last Restart or replacement set aside, if Undo has come back to that moment. */
  function setAside() {
    const last = game.value.earlier.at(-1);
    return last && (!isBegun.value || (last.until > 0 && made() <= last.until)) ? last.walk : null;
  }

  /** @param {(game: Playthrough) => Playthrough} edit */
  function change(edit) {
    const code = codeOf(board.value);
    batch(() => {
      onChange();
      saved.changeGame(code, edit);
      saved.wins.addEffort(code, { begun: shownAt });
      if (route.value?.complete) saved.wins.record(code, route.value.walk.moves.length);
    });
  }

  /** A fixed start alone is no game.
   * @param {Walk | null} next */
  const begun = (next) => (next?.moves || !board.value.start ? next : null);
  /** @param {Walk | null} next */
  const set = (next) => change((before) => withWalk(before, begun(next)));
  /** @param {number} count moves to keep; -1 lifts a free start too */
  const rewind = (count) => set(walk.value && count >= 0 ? firstMoves(walk.value, count) : null);
  /** The walk that Undo put away, if Redo has come back to that moment. */
  function putAway() {
    const last = game.value.later.at(-1);
    return last && walk.value && made() === last.after.moves.length && continues(last.after, walk.value)
      ? last
      : null;
  }

  const canRedo = computed(() => putAway() !== null || made() < (game.value.furthest?.moves.length ?? -1));

  return {
    route,
    walk,
    isBegun,
    win: computed(() => saved.wins.get(codeOf(board.value))),
    canUndo: () => isBegun.value || setAside() !== null,
    canRedo: () => canRedo.value,
    noteShown: () => (shownAt = now()),

    set,
    rewind,

    /** Restarts, or takes up a legal walk from elsewhere. Undo brings the old one back.
     * @param {Walk | null} next */
    replace: (next) => change((before) => withOtherWalk(before, begun(next))),

    /** @param {boolean} isHeld  A key that is held down does not go on into an earlier game. */
    undo(isHeld = false) {
      const old = setAside();
      if (old && !isHeld)
        change(({ walk: present, furthest, earlier, later, ...rest }) => ({
          ...rest,
          walk: old,
          furthest: old,
          earlier: earlier.slice(0, -1),
          later: [...later, { walk: present, furthest, after: old }].slice(-MOST_EARLIER),
        }));
      else if (!old && isBegun.value) rewind(made() - 1);
    },

    redo() {
      const [next, { furthest }] = [putAway(), game.value];
      if (next)
        change((before) => ({
          ...withOtherWalk(before, next.walk),
          furthest: next.furthest,
          later: before.later.slice(0, -1),
        }));
      else if (furthest && canRedo.value) set(firstMoves(furthest, made() + 1));
    },
  };
}
