/** @import {Mode, StorageFault} from "../model/storage.js" */
/** @import {createSolver, SolverState} from "../solver/client.js" */
/** @import {Notice} from "./notice.js" */
import { computed, signal } from "@preact/signals";
import { createCollection } from "./collection.js";
import { createEditor } from "./editor.js";
import { createExporting } from "./exporting.js";
import { createGenerating } from "./generating.js";
import { createHints } from "./hints.js";
import { createJudging } from "./judging.js";
import { createLanguage } from "./language.js";
import { createOpening } from "./opening.js";
import { createPar } from "./par.js";
import { createPen } from "./pen.js";
import { createPlay } from "./play.js";
import { createPlayback } from "./playback.js";
import { createSolving } from "./solving.js";
import { createStride } from "./stride.js";
import { createStudies } from "./studies.js";
import { createUndoing } from "./undoing.js";
import { createVerdict } from "./verdict.js";
import { createViewport } from "./viewport.js";
import { createWalkCheck } from "./walkCheck.js";

/** @typedef {"new" | "open" | "share" | "board" | "judge" | "check" | "help"} DialogName */
/** @typedef {ReturnType<typeof createApp>} App */

/** All of the page's state and actions. @param {typeof createSolver} makeSolver */
export function createApp(makeSolver) {
  const solverState = signal(/** @type {SolverState} */ ({ phase: "loading" }));
  const solver = makeSolver({
    onState(state) {
      solverState.value = state;
    },
  });
  const notice = signal(/** @type {Notice | null} */ (null));
  const editor = createEditor();
  const solving = createSolving(editor.board, solver);
  const viewport = createViewport(editor.board);
  const pen = createPen(editor);
  const play = createPlay(editor, solving);
  const hints = createHints(editor, play, solving, solver);
  const studies = createStudies(editor, solving, solver);
  const collection = createCollection(editor);
  const opening = createOpening(editor, solving, play, collection, solver, notice);
  const dialog = signal(/** @type {DialogName | null} */ (null));
  const generating = createGenerating(editor, opening.openToPlay, dialog, solver);
  const judging = createJudging(collection.boards, dialog, solver);
  const walkCheck = createWalkCheck(editor, play, solving, dialog, solver);
  const occupied = computed(
    () => solving.searching.value || studies.busy.value || generating.busy.value || judging.busy.value,
  );
  /** Stays true while a worker is being replaced, which a count may itself have caused. */
  const hasStarted = signal(false);
  solverState.subscribe(({ phase }) => {
    if (phase !== "loading") hasStarted.value = phase === "ready";
  });
  const idle = computed(
    () =>
      editor.mode.value === "edit" &&
      hasStarted.value &&
      !occupied.value &&
      // Whoever pressed Stop does not want the next search to begin.
      !solving.stopped.value,
  );
  const counting = createVerdict(editor.board, solving.answer, idle, solver);

  /** The cells named by the reason that is on show. */
  const marks = computed(() => {
    const [answer, hint] = [solving.answer.value, hints.hint.value];
    if (answer?.status === "unsolvable") return answer.reason.cells;
    if (walkCheck.finding.value) return walkCheck.finding.value.reason?.cells ?? null;
    if (editor.mode.value === "play") return hint?.step === "unsolvable" ? hint.reason.cells : null;
    return studies.study.value || occupied.value ? null : (counting.verdict.value?.reason?.cells ?? null);
  });

  /** A hint's route takes over from the player's walk, and solutions are compared whole. */
  function knownMoves() {
    const answer = solving.answer.value;
    const proof = answer?.status === "solved" && answer.proof;
    if (proof === "listed") return Infinity;
    return proof === "hint" ? (play.walk.value?.moves.length ?? 0) : 0;
  }

  // Once the user moves on, an old error would blame Open's empty field, or cover the answer on a phone.
  dialog.subscribe(opening.dismissError);
  solving.searching.subscribe((searching) => {
    if (!searching) return;
    opening.dismissError();
    hints.clear();
  });
  for (const { busy } of [generating, judging]) busy.subscribe((working) => working && solving.stop());
  // A finding and a hint share the card.
  walkCheck.finding.subscribe((finding) => finding && hints.clear());
  for (const other of [hints.busy, hints.hint, solving.answer])
    other.subscribe((shown) => shown && walkCheck.clear());

  computed(() => play.cursor.value ?? play.route.value?.stops.at(-1)).subscribe((cell) => {
    if (cell && editor.mode.value === "play" && viewport.zoomed.value) viewport.reveal(cell);
  });

  pen.cell.subscribe((cell) => cell && viewport.zoomed.value && viewport.reveal(cell));

  // With the whole board in sight there is nothing to pan.
  viewport.zoomed.subscribe((zoomed) => {
    if (!zoomed && editor.tool.value === "pan") editor.tool.value = "draw";
  });

  return {
    editor,
    solving,
    viewport,
    playback: createPlayback(solving.solution, knownMoves),
    pen,
    /** The cell that the keyboard is on. */
    cursor: computed(() => (editor.mode.value === "play" ? play.cursor.value : pen.cell.value)),
    play,
    stride: createStride(play.route),
    hints,
    par: createPar(editor, play, solving, solver),
    counting,
    studies,
    generating,
    collection,
    judging,
    walkCheck,
    exporting: createExporting(editor.board, solver),
    marks,
    undoing: createUndoing(editor, play),
    opening,
    notice,
    /** Why drawings are not being saved, or were not all read back. */
    storageFault: signal(/** @type {StorageFault | null} */ (null)),
    language: createLanguage(notice),
    dialog,
    /** What is typed under Open. It outlives the dialog, which a stray click can close. */
    typedText: signal(""),
    solverState,
    startSolver: solver.start,

    /** @param {Mode} mode */
    switchMode(mode) {
      if (mode === editor.mode.value) return;
      // Play begins with nothing given away.
      if (mode === "play") solving.dismiss();
      editor.cancelStroke();
      editor.mode.value = mode;
    },
  };
}
