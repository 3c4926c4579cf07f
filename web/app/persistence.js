/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {Draft} from "../model/storage.js" */

/**
 * Safari may delete a site's storage after seven days without a visit, unless it has agreed to keep it.
 * So ask, once there is a drawing to lose.
 * @param {ReadonlySignal<Draft>} draft
 */
export function askToKeepDrawings(draft) {
  // Firefox would interrupt the drawing with a prompt, and has no such deadline.
  if (navigator.userAgent.includes("Firefox/")) return;
  let asked = false;
  draft.subscribe(({ drawn }) => {
    if (asked || !drawn) return;
    asked = true;
    // Plain http has no `storage`, and a page whose storage is blocked says so already.
    navigator.storage?.persist().catch(() => undefined);
  });
}
