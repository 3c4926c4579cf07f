// A session in a browser tab of plain objects. Time passes only when a test says so.

import { mock } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { readShelves } from "../../web/features/library/shelves.js";
import { openText } from "../../web/features/open/reading.js";
import { playingOf } from "../../web/features/play/playing.js";
import { MainLink, Publishing } from "../../web/features/share/Publishing.jsx";
import { paint } from "../../web/model/edits.js";
import { findLinkCode } from "../../web/model/link.js";
import { ACTIVITIES } from "../../web/screens/activities.js";
import { keepInBrowser } from "../../web/session/browser.js";
import { SessionContext } from "../../web/session/context.js";
import { createSession } from "../../web/session/session.js";
import { fakeSolver } from "./fake-solver.js";
import { picture } from "./support.js";

globalThis.matchMedia = () => ({ matches: true });
globalThis.navigator ??= { userAgent: "" };
globalThis.cancelAnimationFrame = () => {};
globalThis.document = {};
globalThis.SITE_URL = "https://example.org/gridwalk/";

// Node 20's own mock loses timers that are set or cleared inside another, so only its date is used.
const timers = new Set();
globalThis.clearTimeout = (timer) => timers.delete(timer);
globalThis.setTimeout = (run, delay = 0) => {
  const timer = { run, due: Date.now() + Math.max(delay, 0) };
  timers.add(timer);
  return timer;
};

/** Drops all timers, and sets the clock. */
export function setClock(now) {
  timers.clear();
  mock.timers.reset();
  mock.timers.enable({ apis: ["Date"], now });
}

setClock(new Date(2027, 0, 8, 12));

export function wait(milliseconds) {
  const end = Date.now() + milliseconds;
  const next = () => [...timers].sort((a, b) => a.due - b.due).find(({ due }) => due <= end);
  for (let timer = next(); timer; timer = next()) {
    timers.delete(timer);
    mock.timers.setTime(timer.due);
    timer.run();
  }
  mock.timers.setTime(end);
}

/** As `localStorage`, with room for so many characters. */
export function fakeStorage(items = {}) {
  const map = new Map(Object.entries(items));
  return {
    map,
    room: Infinity,
    get length() {
      return map.size;
    },
    key: (at) => [...map.keys()][at] ?? null,
    getItem: (key) => map.get(key) ?? null,
    removeItem: (key) => map.delete(key),
    setItem(key, value) {
      const size = this.room < Infinity && [...new Map([...map, [key, value]])].flat().join("").length;
      if (size > this.room) throw new DOMException("", "QuotaExceededError");
      map.set(key, value);
    },
  };
}

/** What a session sees of its window. `past` is the tab's history, which outlasts a reload. */
function fakeWindow(past, { type, isTouched }) {
  const listeners = new Map();
  const addEventListener = (name, listener) => listeners.set(name, listener);
  const tabWindow = {
    isClosed: false,
    addEventListener,
    setInterval: (listener) => addEventListener("interval", listener),
    fire: (name) => listeners.get(name)(),
    matchMedia: () => ({ matches: isTouched }),
    performance: { getEntriesByType: () => [{ type }] },
    document: { addEventListener },
    location: {
      get hash() {
        return past.entries[past.at].hash;
      },
    },
    history: {
      get state() {
        return past.entries[past.at].state;
      },
      replaceState(state, _, hash) {
        if (!tabWindow.isClosed) past.entries[past.at] = { state: structuredClone(state), hash };
      },
      pushState(state, _, hash) {
        past.entries.splice(++past.at, Infinity, { state: structuredClone(state), hash });
      },
      go(steps) {
        if (!past.entries[past.at + steps]) return;
        past.at += steps;
        tabWindow.fire("popstate");
      },
      back: () => tabWindow.history.go(-1),
    },
  };
  return tabWindow;
}

/** A session, on a solver that answers when the test says so. */
export function openTab({
  lasting = fakeStorage(),
  own = fakeStorage(),
  hash = "",
  past = { entries: [{ state: null, hash }], at: 0 },
  type = "navigate",
  isTouched = false,
} = {}) {
  const { ask, asked, answer } = fakeSolver();
  const tabWindow = fakeWindow(past, { type, isTouched });
  // The timers of a closed page still run here, and must reach nothing.
  const whileOpen = (storage) => () => (tabWindow.isClosed ? fakeStorage() : storage);
  const session = createSession({
    makeSolver({ onState }) {
      onState({ phase: "ready" });
      return { ask };
    },
    traits: ACTIVITIES,
    lasting: whileOpen(lasting),
    perTab: whileOpen(own),
  });
  keepInBrowser(session, tabWindow);

  function close() {
    tabWindow.fire("pagehide");
    tabWindow.isClosed = true;
  }

  return Object.assign(session, {
    asked,
    answer,
    lasting,
    own,
    close,
    fire: tabWindow.fire,
    /** The browser's Back, or with 1 its Forward. */
    travel: tabWindow.history.go,
    /** The browser tells it that another tab has written. */
    hear: () => tabWindow.fire("storage"),

    /** A link is typed into the address bar. */
    visit(code) {
      tabWindow.history.pushState(null, "", `#${code}`);
      tabWindow.fire("popstate");
    },

    reload() {
      close();
      return openTab({ lasting, own, past, type: "reload" });
    },

    /** The site is opened in another tab, and this one stays. */
    another(code) {
      tabWindow.fire("pagehide");
      return openTab({ lasting, hash: code ? `#${code}` : "" });
    },

    /** The tab is closed, and the site opened again. */
    revisit(code) {
      close();
      return session.another(code);
    },
  });
}

/** A tab that shows this board. */
export function tabWith(board, screen = "draw") {
  const tab = openTab();
  if (screen === "draw") tab.draw(board);
  else tab.play(board);
  return tab;
}

export const shown = (tab) => picture(tab.board.value);
export const movesIn = (tab) => tab.game.walk.value?.moves;
export const drawingsIn = (tab) =>
  readShelves(tab)
    .drawings.map(({ board }) => picture(board))
    .sort();

/** Each cell of the first row is one stroke. */
export function draw(tab, ...cols) {
  for (const col of cols) tab.editor.edit((board) => paint(board, [[0, col]], 1 - board.cells[col]));
  return tab;
}

export function play(tab, directions) {
  if (tab.place.value.screen !== "playing") tab.go(tab.sameBoardOn("playing"));
  for (const direction of directions) playingOf(tab).move(direction);
  return tab;
}

/** Ctrl+Z, pressed so many times or held for as many repeats. */
export function undo(tab, times = 1, isHeld = false) {
  for (let press = 0; press < times; press++) tab.undoing()?.undo(isHeld && press > 0);
  return tab;
}

export async function paste(tab, ...pictures) {
  openText(tab, "text");
  await settle();
  await tab.answer({ boards: pictures.map((each) => ({ puzzle: "slide", rows: each.split("/") })) });
}

/** Calls a component or a hook of the page, with its effects, and returns what it gives. */
export function mount(tab, component) {
  let result;
  function Probe() {
    result = component();
    return null;
  }
  act(() => render(h(SessionContext.Provider, { value: tab }, h(Probe)), {}));
  return result;
}

/** The code in the link that a pack's dialog offers, or null if it offers none. */
export function packLink(tab, key) {
  const parts = mount(tab, () => Publishing({ subject: key }))?.props.children;
  const offered = [parts].flat().find((each) => each?.type === MainLink);
  return offered ? findLinkCode(MainLink(offered.props).props.children[0].props.text) : null;
}
