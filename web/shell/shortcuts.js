/** @import {Session} from "../session/session.js" */
import { playingOf } from "../features/play/index.jsx";
import { inTextField, isPress, letterOf } from "../platform/keys.js";
import { isLocked } from "../session/views.js";

/** @param {Session} session @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function undoKey({ undoing }, event) {
  const letter = letterOf(event);
  if (letter !== "z" && letter !== "y") return false;
  if (letter === "y" || event.shiftKey) undoing.redo();
  else undoing.undo(event.repeat);
  return true;
}

/** @param {Session} session @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function takeKey(session, event) {
  /** @param {string} selector */
  const isOn = (selector) => event.target instanceof Element && event.target.matches(selector);
  if (event.isComposing || event.altKey || (inTextField(event) && !isOn("[data-undoes-board]"))) return false;
  // Keys may not reach a board that is out of sight.
  if (session.workspace.value) return false;
  if (event.ctrlKey || event.metaKey) return undoKey(session, event);
  // A dialog, a slider, a menu and a box that scrolls keep their own keys.
  if (session.dialog.value || isOn("input:not([type=checkbox]), select, .moves")) return false;
  if (isOn("input") && isPress(event)) return false;
  if (event.key === "Escape" && isLocked(session)) session.begin(null);
  if (event.key !== "?") return session.mode.value === "play" && playingOf(session).key(event);
  session.showDialog("help");
  return true;
}

/** Playing, undo, redo and help, anywhere outside a text field. @param {Session} session */
export function listenForShortcuts(session) {
  addEventListener("keydown", (event) => {
    if (takeKey(session, event)) event.preventDefault();
  });
}
