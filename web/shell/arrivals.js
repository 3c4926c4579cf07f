/** @import {Session} from "../session/session.js" */
import { openFile, openText } from "../features/open/index.jsx";
import { isWalkText } from "../model/walks.js";
import { inTextField } from "../platform/keys.js";

/** Opens what is pasted outside a text field, and a file that is dropped anywhere. Moves are checked. @param {Session} session */
export function listenForArrivals(session) {
  /** @param {Event} event @param {File | string | undefined} arrival */
  async function open(event, arrival) {
    if (!arrival) return;
    event.preventDefault();
    session.showDialog(null);
    if (arrival instanceof File) openFile(session, arrival);
    else if (!isWalkText(arrival) || session.isViewing.value) openText(session, arrival);
    else (await session.load(import("../features/check/Dialog.jsx")))?.checkPasted(session, arrival);
  }

  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    // Text first: a spreadsheet also copies a picture of its cells.
    if (!inTextField(event)) open(event, data?.getData("text/plain") || data?.files[0]);
  });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => open(event, event.dataTransfer?.files[0]));
}
