/** @import {Board, Cell, Direction, Walk} from "../model/board.js" */
/** @import {Obstacle} from "../model/rules.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Solving} from "./solving.js" */
import { batch, computed, signal } from "@preact/signals";
import { isOpen, onBoard, sameCell } from "../model/board.js";
import { neighbour, prospects, replay } from "../model/rules.js";
import { continues, directionTo, firstMoves } from "../model/walks.js";

/** @typedef {Obstacle | "no_start" | "bad_start" | "not_in_line"} Refusal */
/** @typedef {ReturnType<typeof createPlay>} Play */

/** The player's walk. It needs no solver. @param {Editor} editor @param {Pick<Solving, "route" | "dismiss">} solving */
export function createPlay({ board }, solving) {
  /** `furthest` is what Redo follows. A game counts only on the board that it was played on. */
  const latest = signal(
    /** @type {{board: Board, walk: Walk | null, furthest: Walk | null} | null} */ (null),
  );
  const game = computed(() => (latest.value?.board === board.value ? latest.value : null));
  /** Null until a free start is placed. */
  const walk = computed(() => {
    const { start } = board.value;
    return game.value?.walk ?? (start && { start: start.cell, moves: "" });
  });
  const route = computed(() => walk.value && replay(board.value, walk.value));
  const ahead = computed(() => walk.value && prospects(board.value, walk.value));
  const targets = computed(() =>
    Object.values(ahead.value?.outcomes ?? {}).filter((outcome) => typeof outcome !== "string"),
  );
  const refusal = signal(/** @type {Refusal | null} */ (null));
  /** Where the keyboard would place a free start. */
  const cursor = signal(/** @type {Cell | null} */ (null));
  const made = computed(() => walk.value?.moves.length ?? -1);
  const canUndo = computed(() => made.value > (board.value.start ? 0 : -1));
  const canRedo = computed(() => made.value < (game.value?.furthest?.moves.length ?? -1));

  function clearSigns() {
    refusal.value = cursor.value = null;
  }

  board.subscribe(clearSigns);

  /** @param {Walk | null} next */
  function setWalk(next) {
    const before = game.value?.furthest;
    const furthest = before && continues(before, next) ? before : next;
    batch(() => {
      solving.dismiss();
      clearSigns();
      latest.value = { board: board.value, walk: next, furthest };
    });
  }

  /** @param {number} count moves to keep; -1 lifts a free start too */
  function rewind(count) {
    setWalk(walk.value && count >= 0 ? firstMoves(walk.value, count) : null);
  }

  /** A solution hides the player's walk, so the first touch only puts it away. */
  function uncover() {
    const covered = solving.route.value !== null;
    solving.dismiss();
    return covered;
  }

  /** @param {Direction} direction */
  function move(direction) {
    if (uncover() || route.value?.complete) return;
    const outcome = ahead.value?.outcomes[direction] ?? "no_start";
    if (typeof outcome === "string") refusal.value = outcome;
    else if (walk.value) setWalk({ ...walk.value, moves: walk.value.moves + direction });
  }

  /** @param {Cell} cell */
  function place(cell) {
    if (isOpen(board.value, cell)) setWalk({ start: cell, moves: "" });
    else refusal.value = "bad_start";
  }

  /** @param {Cell} cell */
  function tap(cell) {
    if (uncover()) return;
    if (!route.value) return place(cell);
    const { stops } = route.value;
    const earlier = stops.findIndex((stop) => sameCell(stop, cell));
    const direction = directionTo(stops[made.value], cell);
    if (earlier === made.value || (earlier < 0 && route.value.complete)) return;
    if (earlier >= 0) rewind(earlier);
    else if (direction) move(direction);
    else if (made.value === 0 && !board.value.start) place(cell);
    else refusal.value = "not_in_line";
  }

  return {
    walk,
    route,
    targets,
    refusal,
    cursor,
    canUndo,
    canRedo,
    move,
    tap,
    rewind,
    unvisited: computed(() => ahead.value?.unvisited ?? 0),
    won: computed(() => route.value?.complete === true),
    stuck: computed(() => route.value?.complete === false && targets.value.length === 0),
    /** Whether nothing was ever played on this board. */
    untouched: computed(() => !game.value?.furthest),
    restart: () => rewind(-1),

    undo() {
      if (canUndo.value) rewind(made.value - 1);
    },

    redo() {
      const furthest = game.value?.furthest;
      if (furthest && canRedo.value) setWalk(firstMoves(furthest, made.value + 1));
    },

    /** An arrow key: a move, or before the start is placed a step of the cursor. @param {Direction} direction */
    steer(direction) {
      if (walk.value) return move(direction);
      if (uncover()) return;
      const { rows, cols } = board.value;
      /** @type {Cell} */
      const next = cursor.value ? neighbour(cursor.value, direction) : [rows >> 1, cols >> 1];
      refusal.value = null;
      if (onBoard(board.value, next)) cursor.value = next;
    },

    /** Takes up a walk from elsewhere, if it follows the rules. @param {Walk | null} saved */
    resume(saved) {
      const legal = !saved || replay(board.value, saved) !== null;
      latest.value = saved && legal ? { board: board.value, walk: saved, furthest: saved } : null;
      return legal;
    },
  };
}
