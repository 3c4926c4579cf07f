/** @import {Cell, Direction, Walk} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Play} from "./play.js" */
/** @import {Reason, Solving} from "./solving.js" */
import { signal } from "@preact/signals";
import { replay } from "../model/rules.js";
import { continues } from "../model/walks.js";
import { createJob, toWire } from "./job.js";

/**
 * @typedef {{step: "alive" | "unknown" | "failed"}
 *   | {step: "lost", keep: number | null}
 *   | {step: "start", cell: Cell}
 *   | {step: "move", direction: Direction}
 *   | {step: "unsolvable", reason: Reason}} Hint
 * @typedef {{status: "solved", keep: number | null, solution: Walk}
 *   | {status: "unsolvable", reason: Reason}
 *   | {status: "unknown"}} Reply
 */

const HINT_SECONDS = 60;

/**
 * Help in steps, each of which gives away a little more.
 * @param {Editor} editor @param {Play} play @param {Pick<Solving, "adopt" | "answer" | "dismiss">} solving @param {Pick<Solver, "ask">} solver
 */
export function createHints({ board, mode }, play, solving, solver) {
  const hint = signal(/** @type {Hint | null} */ (null));
  const job = createJob(solver);
  /** The last solution found. While the player stays on it, hints need no search. @type {Walk | null} */
  let guide = null;
  /** Whoever has just followed an arrow knows that the walk can be finished. */
  let following = false;

  const guideAhead = () => (guide && continues(guide, play.walk.value) ? guide : null);

  function clear() {
    job.cancel();
    hint.value = null;
  }

  board.subscribe(() => {
    guide = null;
    following = false;
    clear();
  });
  mode.subscribe(clear);
  play.walk.subscribe(() => {
    following = (hint.value?.step === "move" || hint.value?.step === "start") && guideAhead() !== null;
    clear();
  });

  /** @param {Walk} solution @returns {Hint} */
  function nextStep({ start, moves }) {
    const walk = play.walk.value;
    if (!walk) return { step: "start", cell: start };
    return { step: "move", direction: /** @type {Direction} */ (moves[walk.moves.length]) };
  }

  /** @param {Reply} reply */
  function receive(reply) {
    if (reply.status === "unknown") hint.value = { step: "unknown" };
    else if (reply.status === "unsolvable") hint.value = { step: "unsolvable", reason: reply.reason };
    else if (!replay(board.value, reply.solution)?.complete) hint.value = { step: "failed" };
    else {
      guide = reply.solution;
      hint.value = guideAhead() ? { step: "alive" } : { step: "lost", keep: reply.keep };
    }
  }

  /** Takes the next step of help. */
  function ask() {
    if (job.busy.value || play.won.value) return;
    // An answer hides the hint, and only a hint in sight may be acted on.
    const shown = solving.answer.value ? null : hint.value;
    solving.dismiss();
    play.refusal.value = null;
    const solution = guideAhead();
    if (shown?.step === "lost") {
      play.rewind(shown.keep ?? -1);
      hint.value = { step: "alive" };
    } else if (shown?.step === "start") {
      play.tap(shown.cell);
    } else if (shown?.step === "move") {
      play.move(shown.direction);
    } else if (solution) {
      hint.value = shown || following ? nextStep(solution) : { step: "alive" };
    } else {
      hint.value = null;
      const request = { op: "hint", board: toWire(board.value), walk: play.walk.value };
      job.run({ ...request, time_limit: HINT_SECONDS }, receive, () => (hint.value = { step: "failed" }));
    }
  }

  return {
    hint,
    busy: job.busy,
    ask,
    clear,

    showRoute() {
      if (guide) solving.adopt(guide, "hint");
    },
  };
}
