// The one thing that the page is telling the user.

/** @import {Notice} from "../ui/Notice.jsx" */
import { computed, signal } from "@preact/signals";
import { MAX_SIDE } from "../model/board.js";
import { LinkError } from "../model/link.js";
import { RequestError } from "../solver/errors.js";

/** The key that says why the solver does not work. */
export const brokenKey = (otherwise = "solver.broken") =>
  typeof WebAssembly === "object" ? otherwise : "failed.noWasm";

/** @param {unknown} error @param {string} [brokenSolver] the key for a failure of the solver @returns {Notice} */
export function toNotice(error, brokenSolver) {
  if (error instanceof LinkError)
    return { tone: "error", key: `link.${error.kind}`, values: { limit: MAX_SIDE } };
  if (error instanceof DOMException) return { tone: "error", key: "open.unreadable" };
  if (!(error instanceof RequestError)) return { tone: "error", key: brokenKey(brokenSolver) };
  const { kind, values, message, line, column } = error;
  return { tone: "error", key: `error.${kind}`, values, fallback: message, line, column };
}

export function createNotices() {
  const shown = signal(/** @type {Notice | null} */ (null));
  return {
    shown: computed(() => shown.value),
    /** @param {Notice | null} notice */
    show(notice) {
      shown.value = notice;
    },
    /** @param {unknown} error @param {string} [brokenSolver] */
    report(error, brokenSolver) {
      shown.value = toNotice(error, brokenSolver);
    },

    /** An error goes when the user moves on. */
    dropError() {
      if (shown.peek()?.tone === "error") shown.value = null;
    },
  };
}
