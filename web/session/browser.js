// Keeps a session in step with its browser tab: the address bar, Back and Forward, and other tabs.

import { batch, effect, untracked } from "@preact/signals";
import { checkDate } from "../levels/calendar.js";
import { findLinkCode } from "../model/link.js";
import { askToKeepStorage } from "../platform/persistence.js";
import { orNull } from "../platform/storage.js";
import { PUZZLES } from "../puzzles/index.js";
import { isPlace } from "./navigation.js";
/** @import {Place} from "./route.js" */
import { examplePlace } from "./route.js";
import { oldLastPlace, oldPlaceOf, takeTabGames } from "./saved/old-places.js";

/** Safari throws after 100 address changes in 30 seconds. */
const SAVE_INTERVAL_MS = 350;
const DATE_INTERVAL_MS = 10_000;
/** In the tab's storage: its place, which may be newer than what its history entry holds. */
const HERE = "here";
const HOME = "play";

/** Runs `action` at once if it may, or else as soon as it may.
 * @param {() => void} action @param {number} interval */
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

/** @param {Session} session @param {Place} place */
function addressOf({ board }, { screen, code = "" }) {
  if (screen === "home") return `#${HOME}`;
  return `#${(screen === "learn" && board.value.puzzle.problem?.id) || code}`;
}

/** The screen that a fragment names, if it is no link.
 * @param {string} fragment @returns {Place | null} */
function placeNamed(fragment) {
  const name = fragment.slice(1).toLowerCase();
  const puzzle = PUZZLES.find(({ problem }) => problem?.id === name);
  if (puzzle) return examplePlace(puzzle);
  return name === HOME ? { screen: "home" } : null;
}

/** A pack's code may be followed by the number of a board, as in `-3`.
 * @param {Session} session @param {string} fragment */
export function openFragment(session, fragment) {
  const at = Number(/-(\d+)$/.exec(fragment)?.[1]) - 1;
  return session.openLink(findLinkCode(fragment) ?? fragment, { replace: true, at });
}

/**
 * Shows the place that the tab has loaded, and from then on keeps the two together.
 * @param {Session} session
 * @param {typeof globalThis} tabWindow
 */
export function keepInBrowser(session, tabWindow = globalThis) {
  const { history, location, document, performance } = tabWindow;
  const { saved, tab, editor } = session;
  const { arrive, snapshot, connect, lastPlace, remember, rescue } = session.history;

  /** @param {"replaceState" | "pushState"} method */
  function write(method) {
    const place = snapshot();
    orNull(() => history[method]({ place }, "", addressOf(session, place)));
    store();
  }

  function store() {
    if (saved.fault.peek()) saved.refresh();
    tab.setOrDrop(HERE, snapshot());
    editor.save();
    remember();
  }

  /** Shows what the present entry holds, or else what its address says.
   * @param {Place} [newer] @returns {boolean} whether that was anything */
  function showEntry(newer) {
    const old = oldPlaceOf(saved, tab, history.state);
    const place = old?.place ?? [newer, history.state?.place, placeNamed(location.hash)].find(isPlace);
    if (place) arrive(place);
    if (old?.undo) editor.adopt(session.document.value, old.undo);
    return Boolean(place) || (location.hash.length > 1 && openFragment(session, location.hash));
  }

  function start() {
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // Chromium drops the entry's state when the address changes while a reload is under way.
    const newer = load?.type === "reload" ? tab.get(HERE) : undefined;
    const left = [newer, history.state?.place].find(isPlace);
    if (showEntry(newer)) return left && rescue(left);
    const refusal = session.notices.shown.value;
    const last = lastPlace() ?? oldLastPlace(saved);
    const isTouched = tabWindow.matchMedia("(pointer: coarse)").matches;
    if (last || isTouched) arrive({ screen: "home", ...last, from: undefined, cleared: undefined });
    else arrive({ screen: "draw" });
    if (refusal) session.notices.show(refusal);
  }

  takeTabGames(saved, tab);
  start();
  const saveSoon = throttle(() => write("replaceState"), SAVE_INTERVAL_MS);
  connect({ save: () => write("replaceState"), push: () => write("pushState"), back: () => history.back() });

  effect(() => {
    void [session.place.value, session.board.value];
    if (session.isDrawing.value || session.game.isBegun.value) askToKeepStorage();
    untracked(saveSoon);
  });
  // In a task of its own: drawing a long walk already takes most of the time that Stop may wait.
  effect(() => void (session.activity.value?.stop || setTimeout(saveSoon)));

  tabWindow.addEventListener("popstate", () => {
    // In one batch, or the place being left would be saved over the address before it is read.
    batch(() => {
      // After a typed address the entry before may be any page, so our Back button may not use it.
      if (!history.state) session.amendPlace({ from: undefined });
      showEntry();
    });
    write("replaceState");
  });
  tabWindow.addEventListener("storage", saved.refresh);
  tabWindow.addEventListener("pagehide", store);
  // Phones may end a hidden page without any further event, and a frozen one misses what other tabs save.
  document.addEventListener("visibilitychange", () => {
    checkDate();
    if (document.hidden) store();
    else saved.refresh();
  });
  tabWindow.setInterval(checkDate, DATE_INTERVAL_MS);
}
