/** @import {Direction} from "../model/board.js" */
/** @import {App} from "./app.js" */

/** @type {Record<string, Direction | undefined>} */
const ARROWS = { ArrowUp: "U", ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L" };

/** @param {Event} event */
export function inTextField({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range])");
}

/** @param {KeyboardEvent} event */
const isPress = ({ key }) => key === "Enter" || key === " ";

/** The letter on the key, wherever the layout puts it; in another script, the key's place. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  return (/^[^\p{Script=Latin}\P{L}]$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
}

/** @param {App} app @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function undoKey({ undoing }, event) {
  const letter = letterOf(event);
  if (letter !== "z" && letter !== "y") return false;
  if (letter === "y" || event.shiftKey) undoing.redo();
  else undoing.undo();
  return true;
}

/** @param {App} app @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function playKey({ play }, event) {
  const direction = ARROWS[event.key];
  const cursor = play.cursor.value;
  if (direction) play.steer(direction);
  else if (event.key === "Backspace") play.undo();
  else if (cursor && isPress(event)) play.tap(cursor);
  else {
    // Tab leads on to a button, and Enter then belongs to that.
    if (event.key === "Tab" || event.key === "Escape") play.cursor.value = null;
    return false;
  }
  return true;
}

/** For the board itself, since drawing needs the focus there. @param {App} app @param {KeyboardEvent} event */
export function drawKey({ editor, pen }, event) {
  const direction = ARROWS[event.key];
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (editor.mode.value !== "edit" || modified || !(direction || isPress(event))) return;
  event.preventDefault();
  // After a click the cursor is hidden, and no key may change a cell unseen.
  if (!pen.held.value) pen.held.value = true;
  else if (direction) pen.move(direction, event.shiftKey);
  else if (!event.repeat) pen.press();
}

/** @param {App} app @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function takeKey(app, event) {
  if (event.isComposing || event.altKey || inTextField(event)) return false;
  if (event.ctrlKey || event.metaKey) return undoKey(app, event);
  // A dialog, a slider, a menu and a box that scrolls keep their own keys.
  if (app.dialog.value || (event.target instanceof Element && event.target.matches("input, select, .moves")))
    return false;
  if (event.key !== "?") return app.editor.mode.value === "play" && playKey(app, event);
  app.dialog.value = "help";
  return true;
}

/** Playing, undo, redo and help, anywhere outside a text field. @param {App} app */
export function listenForShortcuts(app) {
  addEventListener("keydown", (event) => {
    if (takeKey(app, event)) event.preventDefault();
  });
}
