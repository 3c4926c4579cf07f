/** @import {Source} from "../../platform/storage.js" */
import { batch, signal } from "@preact/signals";
import { createStore } from "../../platform/storage.js";
import { createDrawings, DRAWING } from "./drawings.js";
import { changeGame, GAME, merged, parseGame } from "./games.js";
import { BOOKMARK, createLists, LIST } from "./lists.js";

/** @typedef {ReturnType<typeof createSaved>} Saved */

/** Boards that were only opened. Nobody made them here, so they alone are ever dropped. */
export const OPENED = "opened:";
const MOST_OPENED = 24;

/** All that outlasts a tab. @param {Source} source @param {Source} overflow */
export function createSaved(source, overflow) {
  const store = createStore(source, { overflow, spare: OPENED, forked: DRAWING });
  /** The latest last. */
  const deleted = signal(/** @type {[key: string, text: string | null][][]} */ ([]));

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
      const keys = key.startsWith(LIST) ? [key, key.replace(LIST, BOOKMARK)] : [key];
      batch(() => {
        deleted.value = [...deleted.value, keys.map((each) => [each, store.text(each)])];
        for (const each of keys) store.remove(each);
      });
    },

    undoRemove() {
      const records = deleted.value.at(-1) ?? [];
      batch(() => {
        deleted.value = deleted.value.slice(0, -1);
        for (const [key, text] of records) {
          // A game may have been begun again under the same key.
          if (key.startsWith(GAME))
            changeGame(store, key.slice(GAME.length), (game) => merged(game, parseGame(text)));
          else if (text !== null) store.setText(key, text);
        }
      });
    },
  };
}
