/** @import {ReadonlySignal, Signal} from "@preact/signals" */
/** @import {Solver} from "../solver/client.js" */
/** @import {DialogName} from "./app.js" */
/** @import {WireBoard} from "./collection.js" */
import { signal } from "@preact/signals";
import { createJob } from "./job.js";

const NOTHING = { text: "", done: 0 };

/**
 * The judge's output for every board, made while its dialog is open. It ends before the first unproved answer.
 * @param {ReadonlySignal<WireBoard[]>} boards @param {Signal<DialogName | null>} dialog @param {Pick<Solver, "ask">} solver
 */
export function createJudging(boards, dialog, solver) {
  const output = signal(NOTHING);
  const job = createJob(solver);
  const { error } = job;

  /** @param {string} key @param {number} at */
  function refuse(key, at) {
    error.value = { tone: "error", key, values: { number: at + 1 } };
  }

  function judgeNext() {
    const { text, done } = output.value;
    if (done === boards.value.length) return;
    job.run(
      { op: "judge", board: boards.value[done], case: done + 1 },
      (/** @type {{line: string | null}} */ { line }) => {
        if (line === null) return refuse("judge.unproved", done);
        output.value = { text: `${text}${line}\n`, done: done + 1 };
        judgeNext();
      },
    );
  }

  function resume() {
    const frogless = boards.value.findIndex(
      ({ puzzle, rows }) => puzzle === "frog" && !/[URDLS]/.test(rows.join("")),
    );
    error.value = null;
    if (frogless < 0) judgeNext();
    else refuse("judge.frogless", frogless);
  }

  boards.subscribe(() => {
    job.cancel();
    output.value = NOTHING;
  });
  dialog.subscribe((name) => (name === "judge" ? resume() : job.cancel()));

  return { output, error, resume, busy: job.busy, stop: job.cancel };
}
