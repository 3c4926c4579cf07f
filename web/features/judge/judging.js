/** @import {Notice} from "../../ui/Notice.jsx" */
import { signal } from "@preact/signals";
import { hasMessage } from "../../locales/index.js";
import { sameBoard } from "../../model/board.js";
import { codeOf } from "../../model/link.js";
import { boardOf, toWire } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";
import { toNotice } from "../../session/notices.js";
import { isMoves } from "./comparing.js";

const SLOT = "judge";

/** The board on show as it was pasted, without the edits that were made since.
 * @param {Session} session */
export const judgedBoard = ({ list, place, board }) =>
  boardOf(list.value?.codes[list.value.at] ?? place.value.pasted) ?? board.value;

/** The judge's output for the boards of a list, or else for the board on show. It ends before the first unproved answer. */
export const judgingOf = perSession((session) => {
  const { list, board, jobs, noteHelp } = session;
  /** `of` tells one input from another, so that coming back to it carries on. */
  const output = signal({ of: "", text: "", done: 0, boards: /** @type {Board[]} */ ([]) });
  const error = signal(/** @type {Notice | null} */ (null));

  /** @param {string} key @param {number} at */
  function refuse(key, at) {
    error.value = { tone: "error", key, values: { number: at + 1 } };
  }

  async function resume() {
    const codes = list.value?.codes.length ? list.value.codes : [codeOf(judgedBoard(session))];
    const [boards, of] = [codes.map(boardOf), codes.join()];
    jobs.cancel(SLOT);
    if (output.value.of !== of)
      output.value = { of, text: "", done: 0, boards: boards.filter((each) => each !== undefined) };
    error.value = null;
    const refused = boards.findIndex((each) => !each?.puzzle.problem?.takes(each));
    if (refused >= 0) {
      const own = `judge.refused.${boards[refused]?.puzzle.name}`;
      return refuse(hasMessage(own) ? own : "judge.refused", refused);
    }
    try {
      for (const each of output.value.boards.slice(output.value.done)) {
        const { text, done } = output.value;
        /** @type {{line: string | null}} */
        const { line } = await jobs.ask(
          { op: "judge", board: toWire(each), case: done + 1 },
          { scope: "page", slot: SLOT },
        );
        if (line === null) return refuse("judge.unproved", done);
        if (isMoves(line) && sameBoard(each, board.value)) noteHelp("solution");
        output.value = { ...output.value, text: `${text}${line}\n`, done: done + 1 };
      }
    } catch (cause) {
      error.value = toNotice(cause);
    }
  }

  return { output, error, resume, isBusy: () => jobs.isBusy(SLOT), stop: () => jobs.cancel(SLOT) };
});
