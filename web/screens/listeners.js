// What works anywhere on the page: keys, a paste and a drop.

import { check } from "../features/check/checking.js";
import { takeJudgeInput } from "../features/judge/Judge.jsx";
import { openFile, openText } from "../features/open/reading.js";
import { playingOf } from "../features/play/playing.js";
import { isProgram, testingOf } from "../features/program/testing.js";
import { packOfOne, printSheet } from "../features/share/printing.js";
import { findLinkCode } from "../model/link.js";
import { isWalkText } from "../model/walks.js";
import { inTextField, isPress, letterOf } from "../platform/keys.js";
import { viewOf } from "./activities.js";
import { openLearn } from "./learn/Learn.jsx";

/** With Ctrl or ⌘.
 * @param {Session} session @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function takeCommand(session, event) {
  const letter = letterOf(event);
  // Without the solver, the browser prints the board as it is on the page.
  if (letter === "p" && session.hasSmallBoard.value && session.solverState.value.phase === "ready") {
    printSheet(session, packOfOne(session));
    return true;
  }
  if (letter === "y" || (letter === "z" && event.shiftKey)) session.undoing()?.redo?.();
  else if (letter === "z") session.undoing()?.undo(event.repeat);
  return letter === "y" || letter === "z";
}

/** @param {Session} session @param {KeyboardEvent} event @returns {boolean} whether the key was taken */
function takeKey(session, event) {
  /** @param {string} selector */
  const isOn = (selector) => event.target instanceof Element && event.target.matches(selector);
  if (event.isComposing || event.altKey || (inTextField(event) && !isOn("[data-undoes-board]"))) return false;
  if (event.ctrlKey || event.metaKey) return takeCommand(session, event);
  // A dialog, a slider, a menu and a box that scrolls keep their own keys.
  if (session.dialog.value || isOn("input:not([type=checkbox]), select, .moves")) return false;
  if (isOn("input") && isPress(event)) return false;
  const [{ screen }, activity] = [session.place.value, session.activity.value];
  if (event.key === "Escape" && screen === "draw" && activity && viewOf(activity).locksDrawing(activity))
    session.begin(null);
  if (event.key !== "?") return screen === "playing" && playingOf(session).key(event);
  session.showDialog("help");
  return true;
}

/** @param {Session} session */
export function listenForKeys(session) {
  addEventListener("keydown", (event) => {
    if (takeKey(session, event)) event.preventDefault();
  });
}

/** Opens what is pasted outside a text field, and a file that is dropped anywhere. Moves are checked.
 * @param {Session} session */
export function listenForPastes(session) {
  /** @param {Event} event @param {File | string | undefined} content */
  function open(event, content) {
    if (!content) return;
    event.preventDefault();
    session.showDialog(null);
    const { screen, section } = session.place.value;
    const isJudging = section === "judge";
    if (screen === "learn" && (isProgram(content) || (section === "program" && inTextField(event)))) {
      if (section !== "program") openLearn(session, "program");
      testingOf(session).open(content);
    } else if (content instanceof File) openFile(session, content);
    else if (isJudging && !findLinkCode(content) && !isWalkText(content)) takeJudgeInput(session, content);
    else if (!isWalkText(content) || !session.hasSmallBoard.value) openText(session, content);
    else {
      if (session.place.value.screen !== "playing") openLearn(session, "check");
      check(session, content);
    }
  }

  addEventListener("paste", (event) => {
    const data = event.clipboardData;
    // Text first: a spreadsheet also copies an image of its cells.
    if (!inTextField(event)) open(event, data?.getData("text/plain") || data?.files[0]);
  });

  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => open(event, event.dataTransfer?.files[0]));
}
