// Keeps the address bar and saved work in step with the page, and brings both back.
// Each entry of the browser's history carries an id, under which the tab's storage holds a snapshot.

/** @import {Snapshot, StorageFault} from "../model/storage.js" */
/** @import {App} from "./app.js" */
import { PUZZLES } from "../model/board.js";
import { findLinkCode } from "../model/link.js";
import {
  codeOf,
  latestSnapshotId,
  loadRecent,
  loadSnapshot,
  mendRecent,
  newDraft,
  newId,
  saveRecent,
  saveSnapshot,
} from "../model/storage.js";

/** Safari throws after 100 address changes in 30 seconds. */
const SAVE_INTERVAL_MS = 350;

export const lasting = () => localStorage;
const perTab = () => sessionStorage;

export function recentBoards() {
  return loadRecent(lasting);
}

/** Chromium drops the entry's state when the address changes while a reload is under way. */
function firstEntryId() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return history.state?.entryId ?? (navigation?.type === "reload" ? latestSnapshotId(perTab) : undefined);
}

/** Runs `action` at once if it may, or else as soon as it may. @param {() => void} action @param {number} interval */
function throttle(action, interval) {
  let resting = false;
  let wanted = false;
  return function request() {
    wanted = resting;
    if (resting) return;
    resting = true;
    setTimeout(() => {
      resting = false;
      if (wanted) request();
    }, interval);
    action();
  };
}

/** @param {App} app */
export function keepSession({ editor, solving, opening, play, storageFault }) {
  let entryId = newId();
  let lastDraft = editor.draft.value;
  /** @type {StorageFault | null} */
  let lastFault = null;

  function saveTab() {
    const walk = solving.route.value?.walk ?? null;
    const played = play.canUndo.value ? play.walk.value : null;
    saveSnapshot(perTab, entryId, { ...editor.save(), walk, played });
  }

  function saveDraft() {
    const fault = saveRecent(lasting, lastDraft, Date.now());
    // Each is said once, so that it can be dismissed.
    if (fault !== lastFault) storageFault.value = fault;
    lastFault = fault;
  }

  function saveWork() {
    saveTab();
    saveDraft();
  }

  /** @param {string} [address] */
  function markEntry(address) {
    history.replaceState({ entryId, mode: editor.mode.value }, "", address);
  }

  const saveSoon = throttle(() => {
    saveWork();
    markEntry(`#${codeOf(editor.board.value)}`);
  }, SAVE_INTERVAL_MS);

  /** @param {Snapshot} snapshot */
  function restore({ history, others, mode, walk, played }) {
    editor.restore(history, others);
    editor.mode.value = mode;
    play.resume(played);
    if (walk) solving.adopt(walk, "saved");
  }

  function resumeLatestDrafts() {
    const recent = recentBoards().map(({ board }) => board);
    const others = PUZZLES.flatMap((puzzle) => recent.find((board) => board.puzzle === puzzle) ?? []);
    if (recent.length > 0) editor.restore({ states: [newDraft(recent[0])], at: 0 }, others);
  }

  /** Shows the entry that the browser has arrived at. @param {string | undefined} id @returns {boolean} whether it was saved */
  function arrive(id) {
    const snapshot = loadSnapshot(perTab, id);
    entryId = id && snapshot ? id : newId();
    const fragment = location.hash;
    if (snapshot) restore(snapshot);
    else if (fragment) opening.openLink(findLinkCode(fragment) ?? fragment);
    // With no storage, the entry still knows that its board was being drawn.
    if (!snapshot && history.state?.mode === "edit") editor.mode.value = "edit";
    return snapshot !== null;
  }

  if (mendRecent(lasting)) storageFault.value = "damaged";
  resumeLatestDrafts();
  // Undo should not lead from a link to a board that this tab never showed.
  if (!arrive(firstEntryId())) editor.forgetPast();

  lastDraft = editor.draft.value;
  editor.draft.subscribe((draft) => {
    // The throttle must not swallow the last edits of a draft that is being left.
    if (draft.id !== lastDraft.id) saveDraft();
    lastDraft = draft;
    saveSoon();
  });
  // In a task of its own: drawing a long walk already takes most of the time that Stop may wait.
  solving.route.subscribe(() => void setTimeout(saveSoon));
  editor.mode.subscribe(saveSoon);
  play.walk.subscribe(saveSoon);

  addEventListener("popstate", () => {
    saveTab();
    arrive(history.state?.entryId);
    // At once: the entry may be left again before the throttle lets it be saved.
    markEntry();
    saveSoon();
  });
  addEventListener("pagehide", saveWork);
  // Phones may end a hidden page without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && saveWork());
}
