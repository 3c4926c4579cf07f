import { computed, signal } from "@preact/signals";
import { cursorAt } from "../../board/Shapes.jsx";
import { wordCell } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { isOpen, neighbour, onBoard, rowAndCol, sameCell } from "../../model/board.js";
import { prospects } from "../../model/rules.js";
import { directionTo, firstMoves } from "../../model/walks.js";
import { ARROWS, isPress } from "../../platform/keys.js";
import { routeIn } from "../../session/activity.js";
import { perSession } from "../../session/context.js";
import { createGlide } from "./glide.js";
import { firstGesture } from "./teaching.js";

/** The keys that move. WASD goes by place on the keyboard, whatever its layout.
 * @type {Record<string, Direction | undefined>} */
const WASD = { KeyW: "U", KeyD: "R", KeyS: "D", KeyA: "L" };

/** Turns taps, swipes and keys into moves of the game. */
export const playingOf = perSession(({ board, game, level, activity, begin }) => {
  const { walk, route } = game;
  const ahead = computed(() => walk.value && prospects(board.value, walk.value));
  const targets = computed(() =>
    Object.values(ahead.value?.outcomes ?? {}).filter((each) => typeof each !== "string"),
  );
  /** Why a move was refused, and where the keyboard would place a free start. They hold for one position only. */
  const noted = signal(
    /** @type {{board: Board, walk: Walk | null, refusal?: string, bump?: Scene["bump"], cursor?: Cell} | null} */ (
      null
    ),
  );
  const note = computed(() =>
    noted.value?.board === board.value && noted.value.walk === walk.value ? noted.value : null,
  );
  const cursor = computed(() => note.value?.cursor ?? null);
  const glide = createGlide(board, route);
  const gesture = computed(() =>
    level.value?.lesson === "rule" ? firstGesture(board.value, walk.value) : [],
  );

  /** @param {{refusal?: string, bump?: Scene["bump"], cursor?: Cell}} signs */
  function show(signs) {
    noted.value = { board: board.value, walk: walk.value, ...signs };
  }

  /** @param {string} refusal @param {Direction} [direction] */
  function refuse(refusal, direction) {
    // The card that says why is the game's own.
    if (activity.value) begin(null);
    show({ refusal, bump: direction && { direction }, cursor: cursor.value ?? undefined });
  }

  /** A solution or an argument hides the player's walk, so the first touch only puts it away. */
  function uncover() {
    const shown = activity.value;
    const isCovered = Boolean(shown?.hidesWalk || routeIn(shown));
    if (isCovered || shown?.kind === "search") begin(null);
    return isCovered;
  }

  /** @param {Direction} direction */
  function move(direction) {
    if (uncover() || route.value?.complete) return;
    const outcome = ahead.value?.outcomes[direction] ?? "no_start";
    if (typeof outcome === "string") refuse(outcome, direction);
    else if (walk.value) game.set({ ...walk.value, moves: walk.value.moves + direction });
  }

  /** @param {Cell} cell */
  function placeStart(cell) {
    if (!isOpen(board.value, cell)) return refuse("bad_start");
    noted.value = null;
    game.set({ start: cell, moves: "" });
  }

  /** @param {Cell} cell */
  function tap(cell) {
    if (uncover()) return;
    if (!route.value) return placeStart(cell);
    const { stops } = route.value;
    const made = stops.length - 1;
    const earlier = stops.findIndex((stop) => sameCell(stop, cell));
    const direction = directionTo(stops[made], cell);
    if (earlier === made || route.value.complete) return;
    // The tap may be a slip, so Undo brings those moves back.
    if (earlier >= 0) game.replace(firstMoves(route.value.walk, earlier));
    else if (direction) move(direction);
    else if (made === 0 && !board.value.start) placeStart(cell);
    else refuse("not_in_line");
  }

  /** An arrow key: a move, or before the start is placed a step of the cursor.
   * @param {Direction} direction */
  function steer(direction) {
    if (walk.value) return move(direction);
    if (uncover()) return;
    const { rows, cols } = board.value;
    /** @type {Cell} */
    const next = cursor.value ? neighbour(cursor.value, direction) : [rows >> 1, cols >> 1];
    if (onBoard(board.value, next)) show({ cursor: next });
  }

  return {
    targets,
    cursor,
    move,
    tap,
    isMoving: () => !Number.isInteger(glide.position.peek()),
    refusal: computed(() => note.value?.refusal),
    won: computed(() => route.value?.complete === true),
    stuck: computed(() => route.value?.complete === false && targets.value.length === 0),
    /** @type {Input} */
    input: { tap, swipe: move },

    /** Takes a key that is pressed anywhere on the page.
     * @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
    key(event) {
      const direction = ARROWS[event.key] ?? WASD[event.code];
      if (direction) steer(direction);
      else if (event.key === "Backspace") game.undo(event.repeat);
      else if (cursor.value && isPress(event)) tap(cursor.value);
      else {
        // Tab leads on to a button, and Enter then belongs to that.
        if (event.key === "Tab" || event.key === "Escape") noted.value = null;
        return false;
      }
      return true;
    },

    /** For a screen reader: where the piece stands and can go, or what is under the cursor. */
    narration() {
      const head = route.value?.stops.at(-1);
      if (!head) return cursor.value ? wordCell(board.value, cursor.value) : "";
      const ways = targets.value.map((target) =>
        t(`cell.way.${directionTo(head, target)}`, rowAndCol(target)),
      );
      const left = tFor(board.value, "play.left", { count: ahead.value?.unvisited ?? 0 });
      return [t("cell.head", rowAndCol(head)), ...ways, left].join(" ");
    },

    /** @returns {Scene} */
    scene() {
      const from = route.value?.stops.at(-1);
      const legal = from
        ? targets.value.map((to) => /** @type {const} */ ({ kind: "target", from, to }))
        : [];
      /** @type {Shape[]} */
      const beacon = from && !route.value?.complete ? [{ kind: "beacon", cell: from }] : [];
      return {
        board: board.value,
        route: glide.shown.value,
        position: glide.position,
        isLive: true,
        bump: note.value?.bump,
        over: [...legal, ...beacon, ...gesture.value, ...cursorAt(cursor.value)],
        focus: cursor.value,
      };
    },
  };
});
