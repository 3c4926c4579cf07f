/** @import {Board} from "../model/board.js" */
/** @import {Request, Solver} from "../solver/client.js" */
/** @import {Notice} from "./notice.js" */
import { signal } from "@preact/signals";
import { toRows } from "../model/board.js";
import { toNotice } from "./notice.js";

/** A board as the solver takes it. @param {Board} board */
export function toWire(board) {
  return { puzzle: board.puzzle, rows: toRows(board) };
}

/** One question at a time: a new one, or `cancel`, ends the last, whose answer is then never seen. @param {Pick<Solver, "ask">} solver */
export function createJob(solver) {
  const busy = signal(false);
  /** The share of the work that is done, where the solver can tell. */
  const settled = signal(/** @type {number | null} */ (null));
  /** Why the last question failed, unless its asker dealt with that. */
  const error = signal(/** @type {Notice | null} */ (null));
  let work = new AbortController();

  function cancel() {
    work.abort();
    busy.value = false;
  }

  /**
   * @template Result
   * @param {Request} request @param {(result: Result) => void} onResult @param {(cause: unknown) => void} onError
   */
  async function run(request, onResult, onError = (cause) => (error.value = toNotice(cause))) {
    work.abort();
    work = new AbortController();
    const { signal } = work;
    settled.value = error.value = null;
    busy.value = true;
    try {
      /** @type {Result} */
      const result = await solver.ask(request, {
        signal,
        onProgress: (progress) => (settled.value = progress.settled),
      });
      if (!signal.aborted) onResult(result);
    } catch (cause) {
      if (!signal.aborted) onError(cause);
    }
    if (!signal.aborted) busy.value = false;
  }

  return { busy, settled, error, run, cancel };
}
