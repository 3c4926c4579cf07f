// Keeps a session in step with its browser tab: the address bar, Back and Forward, and other tabs.

/** @import {Session} from "./session.js" */
import { effect, untracked } from "@preact/signals";
import { codeOf } from "../model/link.js";
import { askToKeepStorage } from "../platform/persistence.js";
import { createPlaces } from "./place.js";

/** Safari throws after 100 address changes in 30 seconds. */
const SAVE_INTERVAL_MS = 350;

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

function isReload() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return navigation?.type === "reload";
}

/** @param {Session} session */
export function keepInBrowser(session) {
  const places = createPlaces(session);

  /** @param {string} [address] */
  function markEntry(address) {
    history.replaceState(places.note(), "", address);
  }

  function resumeViewing() {
    if (history.state?.isViewing) session.begin({ kind: "large" });
  }

  const saveSoon = throttle(() => {
    places.save();
    markEntry(`#${session.isViewing.value ? "" : codeOf(session.board.value)}`);
  }, SAVE_INTERVAL_MS);

  // Chromium drops the entry's state when the address changes while a reload is under way.
  const entryId = history.state?.entryId ?? (isReload() ? places.latestId() : undefined);
  session.saved.isDamaged.value = places.start({ ...history.state, entryId }, location.hash);
  resumeViewing();

  effect(() => {
    const isMade = session.desk.entry.value.drawing || session.game.isBegun.value;
    if (isMade) askToKeepStorage();
    untracked(saveSoon);
  });
  // In a task of its own: drawing a long walk already takes most of the time that Stop may wait.
  effect(() => void (session.activity.value?.stop || setTimeout(saveSoon)));

  addEventListener("popstate", () => {
    places.save();
    places.go(history.state, location.hash);
    resumeViewing();
    // At once: the entry may be left again before the throttle lets it be saved.
    markEntry();
    saveSoon();
  });
  addEventListener("storage", session.saved.store.refresh);
  addEventListener("pagehide", places.save);
  // Phones may end a hidden page without any further event, and a frozen one misses what other tabs save.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? places.save() : session.saved.store.refresh(),
  );
}
