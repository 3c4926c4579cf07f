/** @import {Source} from "../../platform/storage.js" */
import { batch, signal } from "@preact/signals";
import { createStore } from "../../platform/storage.js";
import { createDrawings } from "./drawings.js";
import { createLists } from "./lists.js";

/** @typedef {ReturnType<typeof createSaved>} Saved */

/** Boards that were only opened. Nobody made them here, so they alone are ever dropped. */
export const OPENED = "opened:";
const MOST_OPENED = 24;

/** All that outlasts a tab. @param {Source} source */
export function createSaved(source) {
  const store = createStore(source, OPENED);
  /** The latest last. */
  const deleted = signal(/** @type {{key: string, text: string}[]} */ ([]));

  return {
    store,
    drawings: createDrawings(store),
    lists: createLists(store),
    deleted,
    /** Whether some of it could not be read. */
    isDamaged: signal(false),

    /** @param {string} code */
    noteOpened(code) {
      store.set(OPENED + code, { time: Date.now() });
      /** @param {string} key */
      const timeOf = (key) => store.get(key)?.time ?? 0;
      const keys = store.keys(OPENED).sort((a, b) => timeOf(b) - timeOf(a));
      for (const key of keys.slice(MOST_OPENED)) store.remove(key);
    },

    /** @param {string} key */
    remove(key) {
      const text = store.text(key);
      batch(() => {
        if (text !== null) deleted.value = [...deleted.value, { key, text }];
        store.remove(key);
      });
    },

    undoRemove() {
      const last = deleted.value.at(-1);
      batch(() => {
        deleted.value = deleted.value.slice(0, -1);
        // A game may have been begun again under the same key.
        if (last && store.text(last.key) === null) store.setText(last.key, last.text);
      });
    },
  };
}
