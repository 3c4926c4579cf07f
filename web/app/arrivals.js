/** @import {App} from "./app.js" */
import { inTextField } from "./shortcuts.js";

/** Opens what is pasted outside a text field, and a file that is dropped anywhere. @param {App} app */
export function listenForArrivals({ opening, dialog }) {
  /** @param {Event} event @param {File | string | undefined} arrival */
  function open(event, arrival) {
    if (!arrival) return;
    event.preventDefault();
    dialog.value = null;
    if (arrival instanceof File) opening.openFile(arrival);
    else opening.openText(arrival);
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
