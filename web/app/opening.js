/** @import {Signal} from "@preact/signals" */
/** @import {Board} from "../model/board.js" */
/** @import {Solver} from "../solver/client.js" */
/** @import {Collection, WireBoard} from "./collection.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Notice} from "./notice.js" */
/** @import {Play} from "./play.js" */
/** @import {Solving} from "./solving.js" */
import { signal } from "@preact/signals";
import { fromRows, sameBoard } from "../model/board.js";
import { decodeLink, findLinkCode, mayHoldMore } from "../model/link.js";
import { toNotice } from "./notice.js";

const MAX_INPUT_MIB = 32;

/** The bytes as they are: the reader works out the encoding. @param {File} file @returns {Promise<string>} */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** @param {string} code @param {Board} board */
function holds(code, board) {
  try {
    return sameBoard(decodeLink(code).board, board);
  } catch {
    return false; // Only a word that looks like a code.
  }
}

/**
 * Opens links, text and files. What cannot be opened leaves the board alone and sets `notice`.
 * @param {Editor} editor @param {Solving} solving @param {Play} play @param {Collection} collection
 * @param {Pick<Solver, "ask">} solver @param {Signal<Notice | null>} notice
 */
export function createOpening(editor, solving, play, collection, solver, notice) {
  /** @type {AbortController | null} */
  let reading = null;
  /** Solve was pressed for a board that is still being read. */
  const solveWaits = signal(false);

  /** Clears the notice, and gives up any text that still waits for the solver. */
  function dismiss() {
    reading?.abort();
    reading = null;
    solveWaits.value = false;
    notice.value = null;
  }

  function dismissError() {
    if (notice.peek()?.tone === "error") notice.value = null;
  }

  // Drawing while the solver loads does not lose a paste, which then opens as one more undo step.
  editor.board.subscribe(() => reading || dismiss());

  /** Opens a puzzle with nothing given away. @param {Board} board */
  function openToPlay(board) {
    dismiss();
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

  /**
   * @param {number} size @param {() => Promise<{text: string} | {base64: string}>} load
   * @param {string | null} code  A link in the input. If it is the only board, it keeps its walk.
   * @returns {Promise<boolean>} whether it opened
   */
  async function read(size, load, code = null) {
    dismiss();
    if (size > MAX_INPUT_MIB << 20) {
      notice.value = { tone: "error", key: "error.input_too_large", values: { limit: MAX_INPUT_MIB } };
      return false;
    }
    reading = new AbortController();
    const { signal: abort } = reading;
    notice.value = { tone: "busy", key: "open.reading" };
    try {
      /** @type {{boards: WireBoard[]}} */
      const { boards } = await solver.ask({ op: "parse", ...(await load()) }, { signal: abort });
      if (abort.aborted) return false;
      const [{ puzzle, rows }] = boards;
      const solveNext = solveWaits.value;
      dismiss();
      if (code && boards.length === 1 && holds(code, fromRows(puzzle, rows))) openLink(code);
      else collection.open(boards);
      if (solveNext) solving.solve();
      return true;
    } catch (error) {
      if (abort.aborted) return false;
      dismiss();
      notice.value = toNotice(error, "open.noSolver");
      return false;
    }
  }

  return {
    openToPlay,
    openLink,
    dismiss,
    dismissError,
    solveWaits,

    /** Solves the board on show, or else the one that is about to replace it. */
    solve() {
      if (reading) solveWaits.value = true;
      else solving.solve();
    },

    stop() {
      solveWaits.value = false;
      solving.stop();
    },

    /** @param {File} file */
    openFile: (file) => read(file.size, async () => ({ base64: await toBase64(file) })),

    /** A lone link needs no solver. @param {string} text */
    async openText(text) {
      const code = findLinkCode(text);
      if (code && !mayHoldMore(text, code)) return openLink(code);
      return read(text.length, async () => ({ text }), code);
    },
  };
}
