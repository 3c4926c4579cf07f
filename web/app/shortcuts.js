/** @import {Direction} from "../model/board.js" */
/** @import {App} from "./app.js" */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L" };

/** @param {Event} event */
export function inTextField({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range])");
}

/** The keys of Play. A dialog or a slider keeps its own. @param {App} app @param {KeyboardEvent} event */
function playKey({ editor, dialog, play }, event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
  if (modified || editor.mode.value !== "play" || dialog.value || event.target instanceof HTMLInputElement)
    return;
  const direction = ARROWS[event.key];
  const cursor = play.cursor.value;
  if (direction) play.steer(direction);
  else if (event.key === "Backspace") play.undo();
  else if (cursor && (event.key === "Enter" || event.key === " ")) play.tap(cursor);
  else {
    // Tab leads on to a button, and Enter then belongs to that.
    if (event.key === "Tab" || event.key === "Escape") play.cursor.value = null;
    return;
  }
  event.preventDefault();
}

/** Playing, undo and redo, anywhere outside a text field. @param {App} app */
export function listenForShortcuts(app) {
  const { undoing } = app;
  addEventListener("keydown", (event) => playKey(app, event));

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing || inTextField(event)) return;
    // `key` rather than `code`, so that the letter counts on every keyboard layout.
    const letter = event.key.toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    if (letter === "y" || event.shiftKey) undoing.redo();
    else undoing.undo();
  });
}
