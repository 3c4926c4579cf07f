/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Board} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
import { signal } from "@preact/signals";
import { createJob, toWire } from "./job.js";

/** @typedef {{text: string, drops_start: boolean}} Written */

/** The other program's format that holds each puzzle. */
export const FOREIGN_FORMATS = { frog: "puzzlink", slide: "coil" };

/** The board in its foreign format, on request. @param {ReadonlySignal<Board>} board @param {Pick<Solver, "ask">} solver */
export function createExporting(board, solver) {
  const written = signal(/** @type {Written | null} */ (null));
  const job = createJob(solver);
  const { error } = job;

  board.subscribe(() => {
    job.cancel();
    written.value = error.value = null;
  });

  function write() {
    job.run(
      { op: "convert", board: toWire(board.value), to: FOREIGN_FORMATS[board.value.puzzle] },
      (/** @type {Written} */ result) => (written.value = result),
    );
  }

  return { written, error, write, busy: job.busy };
}
