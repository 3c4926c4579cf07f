/** @import {createSolver, SolverState} from "../solver/client.js" */
/** @import {Notice} from "./opening.js" */
import { computed, signal } from "@preact/signals";
import { createEditor } from "./editor.js";
import { createOpening } from "./opening.js";
import { createPlayback } from "./playback.js";
import { createSolving } from "./solving.js";
import { createViewport } from "./viewport.js";

/** @typedef {"open" | "share" | "board"} DialogName */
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
  const opening = createOpening(editor, solving, solver, notice);
  const dialog = signal(/** @type {DialogName | null} */ (null));

  // Once the user moves on, an old error would blame Open's empty field, or cover the answer on a phone.
  dialog.subscribe(opening.dismissError);
  computed(() => solving.answer.value?.status === "searching").subscribe((searching) => {
    if (searching) opening.dismissError();
  });

  // With the whole board in sight there is nothing to pan.
  viewport.zoomed.subscribe((zoomed) => {
    if (!zoomed && editor.tool.value === "pan") editor.tool.value = "draw";
  });

  return {
    editor,
    solving,
    viewport,
    playback: createPlayback(solving.solution),
    opening,
    notice,
    dialog,
    /** What is typed under Open. It outlives the dialog, which a stray click can close. */
    typedText: signal(""),
    solverState,
    startSolver: solver.start,
  };
}
