// The one owner of each state that features share. They read its signals, and change them only through its verbs.

/** @import {Source} from "../platform/storage.js" */
/** @import {WireBoard} from "../puzzles/index.js" */
/** @import {createSolver, SolverState} from "../solver/client.js" */
/** @import {Origin, Traits} from "./activity.js" */
import { batch, computed, signal } from "@preact/signals";
import { playbackOf } from "../board/playback.js";
import { createViewport } from "../board/viewport.js";
import { levelOf } from "../levels/index.js";
import { isLarge } from "../model/board.js";
import { codeOf } from "../model/link.js";
import { solutionRoute } from "../model/rules.js";
import { createStore } from "../platform/storage.js";
import { fromWire } from "../puzzles/index.js";
import { solutionIn } from "./activity.js";
import { createEditor } from "./editor.js";
import { createGame } from "./game.js";
import { createKnowledge } from "./knowledge.js";
import { createNavigation } from "./navigation.js";
import { createNotices } from "./notices.js";
import { createOversized } from "./oversized.js";
import { createRoute } from "./route.js";
import { createSaved } from "./saved/saved.js";
import { createScheduler } from "./scheduler.js";

/**
 * @typedef {ReturnType<typeof createSession>} Session
 * @typedef {object} Undoing
 * @property {() => boolean} canUndo
 * @property {(isHeld?: boolean) => void} undo  `isHeld` is for a key that repeats.
 * @property {() => boolean} [canRedo]
 * @property {() => void} [redo]
 */

/**
 * @param {object} parts
 * @param {typeof createSolver} parts.makeSolver
 * @param {Record<string, Traits>} parts.traits  Of each kind of activity.
 * @param {Source} parts.lasting
 * @param {Source} parts.perTab
 * @param {boolean} [parts.isEmbedded]  In someone else's page, where it only plays and keeps nothing for long.
 */
export function createSession({ makeSolver, traits, lasting, perTab, isEmbedded = false }) {
  const solverState = signal(/** @type {SolverState} */ ({ phase: "loading" }));
  const solver = makeSolver({ onState: (state) => (solverState.value = state) });
  const jobs = createScheduler(solver);
  const tab = createStore(perTab);
  const saved = createSaved(lasting, perTab);
  const oversized = createOversized(tab);
  const knowledge = createKnowledge();
  const notices = createNotices();
  const activity = signal(/** @type {Activity | null} */ (null));
  const dialog = signal(/** @type {{name: string, subject?: any} | null} */ (null));
  /** What Undo acts on in a dialog, and on a screen that has no document. */
  const claims = {
    dialog: signal(/** @type {Undoing | null} */ (null)),
    screen: signal(/** @type {Undoing | null} */ (null)),
  };
  /** A board that is still being read, and what waits for it. Choosing another board gives it up. */
  const awaited = signal(/** @type {{afterwards?: () => void} | null} */ (null));

  const route = createRoute(saved, oversized, () => {
    jobs.cancel("board");
    // Drawing while the solver loads does not lose a paste, which then opens as the next place.
    if (!awaited.peek()) notices.dropError();
    begin(null);
  });
  const { board, place } = route;
  const level = computed(() => (isLarge(board.value) ? undefined : levelOf(board.value)));
  const viewport = createViewport(board);
  const editor = createEditor(route, tab, saved.refresh);
  const game = createGame(board, saved, () => begin(null));
  /** Help with one's own drawing counts for nothing. */
  const isOwn = computed(() => route.isDrawing.value && !level.value);

  /** @type {Walk | null} */
  let walkAtBegin = null;
  // Another tab, an import or a deletion may change the game too.
  game.walk.subscribe((walk) => {
    const kind = activity.peek()?.kind;
    if (kind && traits[kind].endsWithWalk && walk !== walkAtBegin) begin(null);
  });

  /** @param {Traits["gives"]} help */
  function noteHelp(help) {
    if (!help || isOwn.peek() || isLarge(board.peek())) return;
    if (help === "hint") saved.wins.addHint(codeOf(board.peek()));
    else saved.wins.addEffort(codeOf(board.peek()), { sawSolution: true });
  }

  /** Moves the activity on, and leaves its jobs running.
   * @template {Activity} Next @param {Next | null} next */
  function advance(next) {
    const help = next && !awaited.peek() ? traits[next.kind].gives : null;
    if (help === "solution" ? solutionIn(next) : next?.kind !== activity.peek()?.kind) noteHelp(help);
    activity.value = next;
  }

  /**
   * Ends the last activity and its jobs. With null, the user is back to drawing or playing.
   * @template {Activity} Next @param {Next | null} next
   */
  function begin(next) {
    jobs.cancel("activity");
    batch(() => {
      if (next) notices.dropError();
      advance(next);
      if (awaited.peek()?.afterwards) awaited.value = {};
      walkAtBegin = next && game.walk.peek();
    });
  }

  /** @param {string | null} name @param {unknown} [subject]  What it is about. */
  function showDialog(name, subject) {
    jobs.cancel("dialog");
    batch(() => {
      notices.dropError();
      dialog.value = name ? { name, subject } : null;
    });
  }

  /** Clears the notice, and gives up any board that is still being read. */
  function dismiss() {
    jobs.cancel("place");
    batch(() => {
      if (awaited.peek()?.afterwards) begin(null);
      awaited.value = null;
      notices.show(null);
    });
  }

  /**
   * Shows a walk from elsewhere, if it solves the board.
   * @param {Walk} walk @param {Origin} proof
   * @param {number} known  How many of its moves need no playing.
   */
  function showSolution(walk, proof, known = 0) {
    const found = solutionRoute(board.value, walk);
    if (!found) return false;
    const proved = knowledge.of(board.value)?.answer;
    const isProved = proved?.status === "solved" && String(proved.route.stops) === String(found.stops);
    playbackOf(found).introduce(known);
    begin({
      kind: "answer",
      answer: { status: "solved", route: found, proof: isProved ? "shortest" : proof },
    });
    return true;
  }

  const navigation = createNavigation({
    route,
    editor,
    game,
    saved,
    oversized,
    notices,
    showSolution,
    solutionShown: () => solutionIn(activity.value)?.walk,
    leave() {
      jobs.cancel("board");
      dismiss();
      showDialog(null);
      begin(null);
      viewport.setHand(false);
    },
  });

  /** Undo belongs to what is in front.
   * @returns {Undoing | null} */
  function undoing() {
    const { screen } = place.value;
    if (dialog.value) return claims.dialog.value;
    if (screen === "draw") return isLarge(board.value) ? null : navigation.drawingUndo;
    return screen === "playing" ? game : claims.screen.value;
  }

  return {
    ...navigation.verbs,
    history: navigation.history,
    isEmbedded,
    solverState: computed(() => solverState.value),
    startSolver: solver.start,
    jobs,
    saved,
    /** Storage that lasts as long as the tab. */
    tab,
    oversized,
    notices,
    dismiss,

    place,
    board,
    /** The pack or pasted list that the board is in. */
    list: route.list,
    /** The level or day that it is. */
    level,
    isOwn,
    isDrawing: route.isDrawing,
    hasSmallBoard: route.hasSmallBoard,
    /** Names what an edit would change. */
    document: route.document,
    viewport,
    editor,
    game,
    noteHelp,

    undoing,
    /** @param {Undoing} own @returns {() => void} what gives it up */
    claimUndo(own) {
      const claim = dialog.peek() ? claims.dialog : claims.screen;
      claim.value = own;
      return () => {
        if (claim.peek() === own) claim.value = null;
      };
    },

    /** What is known of the board on show. */
    known: computed(() => knowledge.of(board.value) ?? {}),
    knownOf: knowledge.of,
    learn: knowledge.learn,

    activity: computed(() => activity.value),
    /** The activity if it is of this kind, whose feature knows its shape.
     * @param {string} kind @returns {any} */
    current: (kind) => (activity.value?.kind === kind ? activity.value : null),
    begin,
    advance,
    showSolution,
    /** Ends what was begun from an answer, and shows that again. */
    backToAnswer() {
      const answer = knowledge.of(board.value)?.answer;
      begin(answer && place.value.screen === "draw" ? { kind: "answer", answer } : null);
    },

    dialog: computed(() => dialog.value),
    showDialog,

    isAwaitingBoard: computed(() => awaited.value !== null),
    /** Runs once the board that is being read is on show.
     * @param {() => void} afterwards */
    afterBoard(afterwards) {
      awaited.value = { afterwards };
    },

    /**
     * Has the solver read text or a file, which takes a while if it is still loading, and then shows the boards.
     * @param {() => Promise<{text: string} | {base64: string}>} load @param {(boards: Board[]) => void} show
     * @returns {Promise<boolean>} whether they were shown
     */
    async awaitBoards(load, show) {
      dismiss();
      const reading = /** @type {const} */ ({ tone: "busy", key: "open.reading" });
      awaited.value = {};
      notices.show(reading);
      try {
        const content = await load();
        if (notices.shown.value !== reading) return false;
        /** @type {{boards: WireBoard[]}} */
        const { boards } = await jobs.ask({ op: "parse", ...content }, { scope: "place" });
        const afterwards = awaited.value?.afterwards;
        show(boards.map(fromWire));
        afterwards?.();
        return true;
      } catch (error) {
        dismiss();
        notices.report(error, "open.noSolver");
        return false;
      }
    },
  };
}
