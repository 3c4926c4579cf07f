/** @import {Signal} from "@preact/signals" */
/** @import {Board, Puzzle} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Play} from "./play.js" */
/** @import {Solving} from "./solving.js" */
import { fromRows, MAX_SIDE } from "../model/board.js";
import { decodeLink, findLinkCode, LinkError } from "../model/link.js";
import { RequestError } from "../solver/errors.js";

/**
 * Something to tell the user, as data: the view words it.
 * @typedef {object} Notice
 * @property {"busy" | "info" | "error"} tone
 * @property {string} key
 * @property {Record<string, string | number>} [values]
 * @property {string} [fallback]  For a key that the locale lacks.
 * @property {number | null} [line]
 * @property {number | null} [column]
 */

/** @param {unknown} error @param {string} brokenSolver the key for a failure of the solver @returns {Notice} */
export function toNotice(error, brokenSolver = "open.noSolver") {
  if (error instanceof LinkError)
    return { tone: "error", key: `link.${error.kind}`, values: { limit: MAX_SIDE } };
  if (!(error instanceof RequestError)) return { tone: "error", key: brokenSolver };
  const { kind, values, message, line, column } = error;
  return { tone: "error", key: `error.${kind}`, values, fallback: message, line, column };
}

/**
 * Opens links and board text. What cannot be opened leaves the board alone and sets `notice`.
 * @param {Editor} editor @param {Solving} solving @param {Play} play
 * @param {Pick<Solver, "ask">} solver @param {Signal<Notice | null>} notice
 */
export function createOpening(editor, solving, play, solver, notice) {
  let reading = new AbortController();

  /** Clears the notice, and gives up any text that still waits for the solver. */
  function dismiss() {
    reading.abort();
    notice.value = null;
  }

  function dismissError() {
    if (notice.peek()?.tone === "error") dismiss();
  }

  editor.board.subscribe(dismiss);

  /** Opens a puzzle with nothing given away. @param {Board} board */
  function openToPlay(board) {
    editor.open(board, "play");
    solving.dismiss();
    play.resume(null);
  }

  /** @param {string} code */
  function openLink(code) {
    dismiss();
    try {
      const { board, walk } = decodeLink(code);
      openToPlay(board);
      if (walk && !solving.adopt(walk, "link") && !play.resume(walk))
        notice.value = { tone: "info", key: "link.badWalk" };
      return true;
    } catch (error) {
      notice.value = toNotice(error);
      return false;
    }
  }

  /** @param {string} text a link or board text @returns {Promise<boolean>} whether it opened */
  async function openText(text) {
    const code = findLinkCode(text);
    if (code) return openLink(code);
    dismiss();
    reading = new AbortController();
    const { signal } = reading;
    notice.value = { tone: "busy", key: "open.reading" };
    try {
      /** @type {{boards: {puzzle: Puzzle, rows: string[]}[]}} */
      const { boards } = await solver.ask({ op: "parse", text }, { signal });
      if (signal.aborted) return false;
      editor.open(fromRows(boards[0].puzzle, boards[0].rows));
      const count = boards.length;
      notice.value = count > 1 ? { tone: "info", key: "open.firstOfMany", values: { count } } : null;
      return true;
    } catch (error) {
      if (!signal.aborted) notice.value = toNotice(error);
      return false;
    }
  }

  return { openToPlay, openLink, openText, dismiss, dismissError };
}
