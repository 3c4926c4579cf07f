/** @import {Signal} from "@preact/signals" */
/** @import {Walk} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {DialogName} from "./app.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Play} from "./play.js" */
/** @import {Reason, Solving} from "./solving.js" */
import { signal } from "@preact/signals";
import { firstMoves } from "../model/walks.js";
import { createJob, toWire } from "./job.js";

/** @typedef {{legal_moves: number, walk: Walk, reason: Reason | null}} Finding  A valid walk has no reason. */

/** @param {Finding} finding */
export function isStartFault({ reason }) {
  return ["start_outside", "wrong_start", "start_blocked"].includes(reason?.kind ?? "");
}

/**
 * Checks a typed walk. Its legal part becomes the game, so that Undo steps through it and Hint goes on from it.
 * @param {Editor} editor @param {Play} play @param {Pick<Solving, "dismiss">} solving
 * @param {Signal<DialogName | null>} dialog @param {Pick<Solver, "ask">} solver
 */
export function createWalkCheck({ board, mode }, play, solving, dialog, solver) {
  const text = signal("");
  const finding = signal(/** @type {Finding | null} */ (null));
  const job = createJob(solver);
  const { error } = job;

  function clear() {
    job.cancel();
    finding.value = null;
  }

  for (const source of [board, mode, play.walk]) source.subscribe(clear);
  dialog.subscribe(() => {
    job.cancel();
    error.value = null;
  });

  /** @param {Finding} found */
  function show(found) {
    dialog.value = play.refusal.value = null;
    mode.value = "play";
    solving.dismiss();
    play.resume(firstMoves(found.walk, found.legal_moves));
    finding.value = found;
  }

  function check() {
    job.run({ op: "check", board: toWire(board.value), text: text.value }, show);
  }

  return { text, finding, error, check, clear, busy: job.busy };
}
