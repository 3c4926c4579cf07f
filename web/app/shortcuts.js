/** @import {App} from "./app.js" */

/** @param {Event} event */
function inTextField({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range])");
}

/** Undo, redo and paste, anywhere outside a text field. @param {App} app */
export function listenForShortcuts({ editor, opening, dialog }) {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || inTextField(event)) return;
    // `key` rather than `code`, so that the letter counts on every keyboard layout.
    const letter = event.key.toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    if (letter === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  });

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || inTextField(event)) return;
    event.preventDefault();
    dialog.value = null;
    opening.openText(text);
  });
}
