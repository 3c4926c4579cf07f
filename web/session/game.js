// The player's walk on the board on show. It lives in saved work, and needs no solver.

/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board, Walk} from "../model/board.js" */
/** @import {Store} from "../platform/storage.js" */
/** @import {Game} from "./saved/games.js" */
import { batch, computed } from "@preact/signals";
import { codeOf } from "../model/link.js";
import { replay } from "../model/rules.js";
import { continues, firstMoves } from "../model/walks.js";
import {
  changeGame,
  GAME,
  HELP,
  MOST_EARLIER,
  parseGame,
  withOtherWalk,
  withWalk,
  withWin,
} from "./saved/games.js";

/** @param {ReadonlySignal<Board>} board @param {Store} store @param {() => void} onChange */
export function createGame(board, store, onChange) {
  // As text first, so that a write to another key changes nothing here.
  const text = computed(() => store.text(GAME + codeOf(board.value)));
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

  const helpKey = () => HELP + codeOf(board.value);

  /** The walk that the last Restart or replacement set aside, if Undo has come back to that moment. */
  function setAside() {
    const last = game.value.earlier.at(-1);
    return last && (!isBegun.value || (last.until > 0 && made() <= last.until)) ? last.walk : null;
  }

  /** @param {(game: Game) => Game} edit */
  function change(edit) {
    batch(() => {
      onChange();
      changeGame(store, codeOf(board.value), (before) => {
        const after = edit(before);
        const isWon = after.walk && replay(board.value, after.walk)?.complete;
        if (!isWon) return after;
        const firstWin =
          before.won === undefined
            ? { ...store.get(helpKey()), time: Date.now(), zone: new Date().getTimezoneOffset() }
            : before.firstWin;
        store.remove(helpKey());
        return withWin({ ...after, firstWin }, after.walk?.moves.length);
      });
    });
  }

  /** A fixed start alone is no game. @param {Walk | null} next */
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
    /** The fewest moves in which it was ever won. */
    best: computed(() => game.value.won),
    canUndo: computed(() => isBegun.value || setAside() !== null),
    canRedo,
    firstWin: computed(() => game.value.firstWin),

    /** Counts towards the first win. @param {"hint" | "solution"} help */
    noteHelp(help) {
      const { hints = 0, sawSolution } = store.get(helpKey()) ?? {};
      if (game.value.won === undefined)
        store.set(
          helpKey(),
          help === "hint" ? { hints: hints + 1, sawSolution } : { hints, sawSolution: true },
        );
    },

    set,
    rewind,

    /** Restarts, or takes up a legal walk from elsewhere. Undo brings the old one back. @param {Walk | null} next */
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
