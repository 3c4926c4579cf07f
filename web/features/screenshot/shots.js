// The screenshot in hand. It outlasts its dialog, with its corrections, until another is chosen or the tab is closed.

/** @import {Pixels} from "./reader/tones.js" */
/** @import {Tracing} from "./tracing.js" */
import { signal } from "@preact/signals";
import { sameBoard } from "../../model/board.js";
import { codeOf } from "../../model/link.js";
import { perSession } from "../../session/context.js";

/**
 * @typedef {object} Shot
 * @property {Blob} file
 * @property {HTMLCanvasElement} canvas
 * @property {Pixels} pixels
 * @property {Tracing | null} tracing  Null if no board was found, until one is traced by hand.
 */

export const shotsOf = perSession((session) => {
  const shot = signal(/** @type {Shot | null} */ (null));
  /** The position that was last used, and then each way to begin its level again. */
  const boards = signal(/** @type {Board[]} */ ([]));

  /** The one of those that was opened last. It may have been edited since. */
  const opened = signal(/** @type {{board: Board, document: unknown} | null} */ (null));

  /** @param {Board} board */
  function open(board) {
    session.draw(board, { drawing: session.saved.drawings.keep(codeOf(board)), isCopy: true });
    opened.value = { board, document: session.document.value };
  }

  return {
    shot,
    open,

    /** @param {Tracing} tracing */
    use(tracing) {
      boards.value = [tracing.position(), ...tracing.beginnings()];
      open(boards.value[0]);
    },

    /** What to try next, if the board on show came from the screenshot and has no solution. */
    nextBeginning() {
      const shown = opened.value?.document === session.document.value ? opened.value?.board : null;
      const at = boards.value.findLastIndex((board) => sameBoard(board, shown ?? session.board.value));
      return at >= 0 && session.known.value.count === "none" ? boards.value[at + 1] : undefined;
    },
  };
});
