// All that outlasts a tab. Features reach storage only through what this returns.

/** @import {Source} from "../../platform/storage.js" */
import { batch } from "@preact/signals";
import { createStore, newId, parse } from "../../platform/storage.js";
import { exportBackup, importBackup } from "./backup.js";
import { createDrawings, DRAWING } from "./drawings.js";
import { changeGame, GAME, merged, parseGame } from "./games.js";
import { AT, createLists, PACK, PASTED } from "./lists.js";
import { migrate } from "./migration.js";
import { createPrograms, mergedPrograms, PROGRAM } from "./programs.js";
import { createWins } from "./wins.js";

/**
 * @typedef {ReturnType<typeof createSaved>} Saved
 * @typedef {ReturnType<typeof createRecords>} Records
 */

/** The places last left, of any screen and of Draw. */
export const LAST = "last-places";
/** Boards that were only opened. Nobody made them here, so they alone are ever dropped. */
const OPENED = "opened:";
const MOST_OPENED = 24;
const SHELVES = { drawings: DRAWING, packs: PACK, pasted: PASTED, games: GAME, opened: OPENED };

/** Keeps both tabs' work: two games or programs become one, and a drawing or a pack becomes two.
 * @param {string} key @param {string} ours @param {string | null} theirs @returns {[string, string]} */
function reconcile(key, ours, theirs) {
  if (key.startsWith(GAME)) return [key, JSON.stringify(merged(parseGame(ours), parseGame(theirs)))];
  if (key.startsWith(PROGRAM)) return [key, JSON.stringify(mergedPrograms(parse(ours), parse(theirs)))];
  const prefix = [DRAWING, PACK].find((each) => key.startsWith(each));
  return [prefix ? prefix + newId() : key, ours];
}

/** @param {Source} source @param {Source} [overflow] */
function createRecords(source, overflow) {
  const store = createStore(source, { overflow, spare: OPENED, reconcile });
  return { store, drawings: createDrawings(store), lists: createLists(store), wins: createWins(store) };
}

/** @param {Source} source @param {Source} overflow  Holds what does not fit yet. */
export function createSaved(source, overflow) {
  const records = createRecords(source, overflow);
  const { store, drawings, lists, wins } = records;
  // Every visit writes its last places anew, so damage to the whole storage is told once.
  const isDamaged = migrate(records).isDamaged || (store.text(LAST) !== null && !store.get(LAST));

  /** The latest first.
   * @param {keyof typeof SHELVES} name */
  function shelf(name) {
    const items = store.under(SHELVES[name]).map(([id, record]) => ({ key: SHELVES[name] + id, id, record }));
    return items.sort((a, b) => (b.record?.time ?? 0) - (a.record?.time ?? 0));
  }

  return {
    drawings,
    lists,
    wins,
    programs: createPrograms(store),
    shelf,
    /** Why work is not being saved, if it is not. */
    fault: store.fault,
    /** Whether some of it could not be read. */
    isDamaged,
    /** Takes in what other tabs have written, and retries what did not fit. */
    refresh: store.refresh,
    exportBackup: () => exportBackup(records),
    /** @param {string} text */
    importBackup: (text) => batch(() => importBackup(records, text)),

    /** A game's stored text, to tell cheaply whether it has changed.
     * @param {string} code */
    gameText: (code) => store.text(GAME + code),
    /** @param {string} code @param {Parameters<typeof changeGame>[2]} change */
    changeGame: (code, change) => changeGame(store, code, change),

    /** A small preference, as text.
     * @param {string} name */
    setting: (name) => store.text(name),
    /** @param {string} name @param {string} text */
    setSetting: (name, text) => store.setText(name, text),
    /** What is only a convenience, and is dropped if it does not fit.
     * @param {string} name @param {unknown} value */
    remember: (name, value) => store.setOrDrop(name, value),
    /** @param {string} name */
    recall: (name) => store.get(name),

    /** @param {string} code */
    noteOpened(code) {
      store.set(OPENED + code, { time: Date.now() });
      for (const { key } of shelf("opened").slice(MOST_OPENED)) store.remove(key);
    },

    /** @param {string} key @param {string} name */
    rename(key, name) {
      const record = store.get(key);
      if (record) store.set(key, { ...record, name: name || undefined });
    },

    /** @param {string} key @returns {() => void} what brings it back */
    remove(key) {
      const text = store.text(key);
      store.remove(key);
      store.remove(AT + key);
      return () => {
        // It may have been played or drawn on again since, and both are kept.
        if (key.startsWith(GAME))
          changeGame(store, key.slice(GAME.length), (game) => merged(game, parseGame(text)));
        else if (text !== null) store.setText(store.text(key) ? `${key}-${Date.now()}` : key, text);
      };
    },
  };
}
