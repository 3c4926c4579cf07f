// Takes over what earlier releases stored. docs/architecture.md lists their keys.

/** @import {Records} from "./saved.js" */
import { codeOf } from "../../model/link.js";
import { MOST_BOARDS } from "../../model/pack.js";
import { parse } from "../../platform/storage.js";
import { boardOf, GAMES, sampleOf } from "../../puzzles/index.js";
import { DRAWING } from "./drawings.js";
import { GAME } from "./games.js";
import { PACK, PASTED, toList } from "./lists.js";

export const OLD_LIST = "list:";
export const OLD_BOOKMARK = "bookmark:";
/** The entries of `recent` that were taken already, so that one that was deleted or edited since does not come back. */
const TAKEN = "migrated";
const CHECK_DIGITS = 6;
const FILE_NAME = /\.[a-z]{1,5}$/i;

/**
 * Every board of `recent` becomes a drawing: that list does not tell a typed board from one that was only opened.
 * @param {Records} records
 * @returns {boolean} whether some of it was damaged
 */
function takeRecent({ store, drawings }) {
  const text = store.text("recent");
  if (text === null) return false;
  const whole = parse(text);
  /** @type {any[]} */
  const entries = Array.isArray(whole) ? whole : (text.match(/\{[^{}]*\}/g) ?? []).map(parse);
  const stored = store.get(TAKEN);
  const taken = new Set(Array.isArray(stored) ? stored : []);
  const before = taken.size;
  const samples = GAMES.map((game) => codeOf(sampleOf(game)));

  /** @param {string} mark */
  const isNew = (mark) => !taken.has(mark) && Boolean(taken.add(mark));

  let isDamaged = !Array.isArray(whole) && isNew(`damaged ${text.length}`);
  for (const entry of entries) {
    if (!isNew(`${entry?.id} ${String(entry?.code).slice(-CHECK_DIGITS)}`)) continue;
    if (!boardOf(entry?.code)) isDamaged = true;
    else if (!samples.includes(entry.code)) drawings.keep(entry.code, Number(entry.time) || Date.now());
  }
  // Only once the drawings are in storage itself.
  if (taken.size > before && !store.fault.value) store.setOrDrop(TAKEN, [...taken]);
  return isDamaged;
}

/**
 * An old list was a pack or a pasted input, and its edited boards were drawings that a bookmark pointed at.
 * With a title or an edit but no author it may have been either, so it becomes both.
 * @param {Records} records @param {string} id
 * @param {(key: string) => any} read  From storage, or from a backup.
 * @returns {boolean} whether it could be read
 */
export function takeOldList({ lists }, id, read) {
  const list = toList(id, read(OLD_LIST + id));
  if (!list) return false;
  const { at, edits } = read(OLD_BOOKMARK + id) ?? {};
  const codes = list.codes.map((code, place) => read(DRAWING + edits?.[place])?.code ?? code);
  const isEdited = codes.some((code, place) => code !== list.codes[place]);
  const hasTitle = list.name && !FILE_NAME.test(list.name);
  const keys = [];
  const isPack = (list.author || hasTitle || isEdited) && codes.length <= MOST_BOARDS;
  if (isPack) keys.push(lists.keep(PACK, { ...list, codes }, id));
  if (!list.author || !isPack) keys.push(lists.keep(PASTED, list, id));
  for (const key of keys) if (at > 0) lists.mark(key, String(at));
  return true;
}

/** Takes the win out of a game that an earlier release stored.
 * @param {Records} records @param {string} code @param {any} game */
export function takeOldWin({ wins }, code, game) {
  if (Number.isInteger(game?.won)) wins.add(code, { ...game.firstWin, moves: game.won });
}

/** Converts what earlier releases stored. It runs at every start, since an older tab may still write.
 * @param {Records} records */
export function migrate(records) {
  const { store } = records;
  const isDamaged = takeRecent(records);
  for (const [code, game] of store.under(GAME)) takeOldWin(records, code, game);
  for (const [id] of store.under(OLD_LIST)) {
    // The old records go only once the new ones are in storage itself.
    if (!takeOldList(records, id, store.get) || store.fault.value) continue;
    for (const prefix of [OLD_LIST, OLD_BOOKMARK]) store.remove(prefix + id);
  }
  return { isDamaged };
}
