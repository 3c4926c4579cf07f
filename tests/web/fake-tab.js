import { createPlaces } from "../../web/session/place.js";
import { createSession } from "../../web/session/session.js";
import { fakeSolver } from "./fake-solver.js";

globalThis.matchMedia = () => ({ matches: true });
globalThis.navigator ??= {};
globalThis.cancelAnimationFrame = () => {};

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

/** A session, on a solver that answers when the test says so. */
export function openTab({ lasting = fakeStorage(), own = fakeStorage(), entryId, fragment = "" } = {}) {
  const { ask, asked, answer } = fakeSolver();
  const session = createSession(
    () => ({ ask }),
    () => lasting,
    () => own,
  );
  const places = createPlaces(session);
  const isDamaged = places.start({ entryId }, fragment);
  session.solverState.value = { phase: "ready" };
  return Object.assign(session, {
    asked,
    answer,
    lasting,
    isDamaged,
    close: places.save,
    reload() {
      places.save();
      return openTab({ lasting, own, entryId: places.note().entryId });
    },
    /** The tab is closed, and the site opened again. */
    revisit(address = "") {
      places.save();
      return openTab({ lasting, fragment: address });
    },
  });
}

/** A tab that shows this board. */
export function tabWith(board, mode = "edit") {
  const session = openTab();
  session.open(board, { mode });
  return session;
}
