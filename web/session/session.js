// The one owner of each state that features share. Features change it only through what this returns.

/** @import {Board, Walk} from "../model/board.js" */
/** @import {Source} from "../platform/storage.js" */
/** @import {createSolver, SolverState} from "../solver/client.js" */
/** @import {Notice} from "../ui/Notice.jsx" */
/** @import {Activity, Origin} from "./activity.js" */
/** @import {Entry, Mode} from "./desk.js" */
/** @import {Deed} from "./undoing.js" */
import { batch, computed, signal } from "@preact/signals";
import { playbackOf } from "../board/playback.js";
import { createViewport } from "../board/viewport.js";
import { clamp } from "../model/camera.js";
import { codeOf } from "../model/link.js";
import { decodePack, PACK_PREFIX } from "../model/pack.js";
import { replay, solutionRoute } from "../model/rules.js";
import { createStore } from "../platform/storage.js";
import { loadExtras, PUZZLES, readLink, readLinkOrNull } from "../puzzles/index.js";
import { answerIn } from "./activity.js";
import { createDesk } from "./desk.js";
import { createGame } from "./game.js";
import { createKnowledge } from "./knowledge.js";
import { toNotice } from "./notice.js";
import { createSaved } from "./saved/saved.js";
import { createScheduler } from "./scheduler.js";
import { createUndoing } from "./undoing.js";

/** @typedef {"new" | "open" | "share" | "board" | "judge" | "check" | "help" | "picture" | "pack" | "newPack"} DialogName */
/** @typedef {ReturnType<typeof createSession>} Session */

/** @param {typeof createSolver} makeSolver @param {Source} lasting @param {Source} perTab */
export function createSession(makeSolver, lasting, perTab) {
  const solverState = signal(/** @type {SolverState} */ ({ phase: "loading" }));
  const solver = makeSolver({ onState: (state) => (solverState.value = state) });
  const jobs = createScheduler(solver);
  const saved = createSaved(lasting, perTab);
  const knowledge = createKnowledge();
  const activity = signal(/** @type {Activity | null} */ (null));
  const dialog = signal(/** @type {DialogName | null} */ (null));
  const notice = signal(/** @type {Notice | null} */ (null));
  const picture = signal(/** @type {Blob | null} */ (null));
  const deed = signal(/** @type {Deed} */ ("other"));
  /** A board that is still being read, and what waits for it. Choosing another board gives it up. */
  const arrival = signal(/** @type {{onOpen?: () => void} | null} */ (null));

  /** @type {Walk | null} */
  let walkAtBegin = null;

  function dismissError() {
    if (notice.peek()?.tone === "error") notice.value = null;
  }

  /** Clears the notice, and gives up any board that is still being read. */
  function dismiss() {
    jobs.cancel("choice");
    batch(() => {
      if (arrival.peek()?.onOpen) begin(null);
      arrival.value = notice.value = null;
    });
  }

  /** Ends the last activity and its jobs. With null, the user is back to drawing or playing. @param {Activity | null} next */
  function begin(next) {
    const isHelp =
      ["study", "why", "watch"].includes(next?.kind ?? "") && next?.kind !== activity.peek()?.kind;
    if (isHelp && !entry.peek().drawing) game.noteHelp("hint");
    jobs.cancel("activity");
    batch(() => {
      if (arrival.peek()?.onOpen) arrival.value = {};
      if (next) dismissError();
      activity.value = next;
      walkAtBegin = next && game.walk.peek();
    });
  }

  /** Closing a dialog ends its jobs. @param {DialogName | null} name */
  function showDialog(name) {
    jobs.cancel("dialog");
    dismissError();
    dialog.value = name;
  }

  const desk = createDesk(saved, {
    answer: () => answerIn(activity.value),
    arrive({ answer, mode }, isEdit) {
      jobs.cancel("board");
      // Drawing while the solver loads does not lose a paste, which then opens as one more undo step.
      if (!isEdit || !arrival.peek()) dismiss();
      begin(answer ? { kind: "answer", answer } : null);
      deed.value = "other";
      if (mode === "play") viewport.hand.value = false;
    },
  });
  const { board, entry } = desk;
  const viewport = createViewport(board);
  const mode = computed(() => entry.value.mode);
  const game = createGame(board, saved.store, () => {
    begin(null);
    deed.value = "other";
  });

  // Another tab, an import or a deletion may change the game too, and what was said of the old walk then ends.
  game.walk.subscribe((walk) => {
    if (walk !== walkAtBegin && ["hint", "check"].includes(activity.peek()?.kind ?? "")) begin(null);
  });

  /** Shows another board, as one undo step. @param {Board} next @param {Partial<Entry>} [details] */
  function open(next, details) {
    batch(() => {
      desk.open(next, details);
      deed.value = "opening";
    });
  }

  /** A win tells that its solution was seen, unless the board is one's own drawing. */
  function noteSolution() {
    if (!entry.value.drawing) game.noteHelp("solution");
  }

  /** Shows a walk from elsewhere, if it solves the board. @param {Walk} walk @param {Origin} proof @param {number} known */
  function showSolution(walk, proof, known = 0) {
    const route = solutionRoute(board.value, walk);
    if (!route) return false;
    noteSolution();
    playbackOf(route).introduce(known);
    begin({ kind: "answer", answer: { status: "solved", route, proof } });
    return true;
  }

  /** It is saved, and opens where it was left. @param {string} code */
  function openPack(code) {
    const { boards, title, author } = decodePack(code, PUZZLES);
    const id = saved.lists.keepExactly({
      codes: boards.map(codeOf),
      time: Date.now(),
      name: title || undefined,
      author: author || undefined,
    });
    openListed(id, saved.lists.bookmark(id).at % boards.length, "play");
    return true;
  }

  /** Opens in Play, with nothing given away that the link does not hold. @param {string} code */
  function openLink(code) {
    try {
      if (code.startsWith(PACK_PREFIX)) return openPack(code);
      const { board: linked, walk } = readLink(code);
      open(linked, { mode: "play" });
      if (!walk || showSolution(walk, "link")) return true;
      if (replay(linked, walk)) game.replace(walk);
      else notice.value = { tone: "info", key: "link.badWalk" };
      return true;
    } catch (error) {
      dismiss();
      notice.value = toNotice(error);
      return false;
    }
  }

  /** Shows one board of a list, as it was last edited. @param {string} id @param {number} at @param {Mode} nextMode */
  function openListed(id, at, nextMode = mode.value) {
    const edited = saved.lists.bookmark(id).edits[at];
    const drawing = edited && saved.drawings.get(edited);
    const listed = readLinkOrNull(drawing ? drawing.code : saved.lists.get(id)?.codes[at]);
    if (!listed) return;
    saved.lists.mark(id, at, edited);
    open(listed.board, { mode: nextMode, list: { id, at }, drawing: drawing ? edited : undefined });
  }

  return {
    solverState,
    startSolver: solver.start,
    jobs,
    saved,
    /** Storage that lasts as long as the tab. */
    tab: createStore(perTab),
    desk,
    board,
    mode,
    viewport,
    game,
    undoing: createUndoing(desk, game, saved, deed),
    /** What is known of the board on show. */
    known: computed(() => knowledge.of(board.value) ?? {}),
    learn: knowledge.learn,
    activity: computed(() => activity.value),
    /** The activity that has taken the desk's place, if any. */
    workspace: computed(() => {
      const kind = activity.value?.kind;
      return kind === "large" || kind === "follow" ? kind : null;
    }),
    /** Whether large boards are on show in place of the desk. */
    isViewing: computed(() => activity.value?.kind === "large"),
    begin,
    /** Moves the same activity on, and leaves its jobs running. @param {Activity} next */
    advance: (next) => (activity.value = next),
    arrival,
    notice,
    dismiss,
    dialog: computed(() => dialog.value),
    open,
    openLink,
    openListed,
    showSolution,
    noteSolution,

    /** Goes through the solution on show, from so many moves in. @param {number} step */
    follow(step) {
      const answer = answerIn(activity.value);
      if (answer?.status === "solved")
        begin({ kind: "follow", answer, step: clamp(step, 0, answer.route.walk.moves.length) });
    },

    /** The one last given to read. */
    picture: computed(() => picture.value),
    /** @param {Blob} file */
    showPicture(file) {
      batch(() => {
        dismiss();
        picture.value = file;
        showDialog("picture");
      });
    },

    /** Waits for a part of the page that loads on first use, and says so if it does not. @template Part @param {Promise<Part>} part */
    load: (part) =>
      Promise.all([part, loadExtras(), import("../locales/late/words.js")]).then(
        ([loaded]) => loaded,
        () => {
          notice.value = { tone: "error", key: "part.failed" };
          return null;
        },
      ),

    showDialog,

    /** @param {Mode} next */
    switchMode(next) {
      if (next === mode.value) return;
      batch(() => {
        // Play begins with nothing given away, and only an answer means the same in Edit.
        if (next === "play" || !["search", "answer"].includes(activity.value?.kind ?? "")) begin(null);
        viewport.hand.value = false;
        desk.setMode(next);
      });
    },

    /** Deletes saved work, which Undo brings back. @param {string} key */
    remove(key) {
      saved.remove(key);
      deed.value = "deletion";
    },
  };
}
