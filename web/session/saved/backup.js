// All saved work as one file. Importing only adds: nothing that is here already is written over.

/** @import {Notice} from "../../ui/Notice.jsx" */
/** @import {List} from "./lists.js" */
/** @import {Records} from "./saved.js" */
import { replay } from "../../model/rules.js";
import { parse } from "../../platform/storage.js";
import { boardOf } from "../../puzzles/index.js";
import { DRAWING } from "./drawings.js";
import { changeGame, GAME, merged, toGame } from "./games.js";
import { AT, PACK, PASTED, toList } from "./lists.js";
import { OLD_BOOKMARK, OLD_LIST, takeOldList, takeOldWin } from "./migration.js";
import { mergedPrograms, PROGRAM } from "./programs.js";
import { EFFORT, WIN } from "./wins.js";

/** An older page refuses a later version, where it would drop the records that it does not know. */
const VERSION = 2;

/** @param {Records} records */
export function exportBackup({ store }) {
  const keys = [DRAWING, GAME, EFFORT, WIN, PACK, PASTED, AT, PROGRAM].flatMap(store.keys).sort();
  const work = Object.fromEntries(keys.map((key) => [key, store.get(key)]));
  return JSON.stringify({ gridwalk: VERSION, work });
}

/** @param {Records} records @param {any} record */
function addDrawing({ store, drawings }, record) {
  if (!boardOf(record?.code)) return false;
  const { code } = record;
  const name = typeof record.name === "string" ? record.name : undefined;
  const id = drawings.idOf(code);
  const twin = drawings.get(id);
  if (!twin || (name && twin.name && !drawings.idOf(code, name)))
    drawings.add({ code, time: Number(record.time) || Date.now(), name });
  else if (name && !drawings.idOf(code, name)) store.set(DRAWING + id, { ...twin, name });
  return true;
}

/** @param {Records} records @param {string} code @param {unknown} record */
function addGame(records, code, record) {
  const [board, theirs] = [boardOf(code), toGame(record)];
  if (!board || (theirs.walk && !replay(board, theirs.walk))) return false;
  const time = Math.max(toGame(records.store.get(GAME + code)).time, theirs.time);
  changeGame(records.store, code, (ours) => ({ ...merged(ours, theirs), time }));
  takeOldWin(records, code, record);
  return true;
}

/** A pack opens even with no board that can be read.
 * @param {List} list */
const canOpen = ({ isPack, codes }) =>
  codes.every((code) => typeof code === "string") && (isPack || codes.some(boardOf));

/**
 * @param {Records} records @param {string} key @param {Record<string, any>} work
 * @returns {boolean | undefined} whether it was taken; nothing for what only goes with another record
 */
function addRecord(records, key, work) {
  const { store, lists, wins } = records;
  const prefix = key.slice(0, key.indexOf(":") + 1);
  const [id, record] = [key.slice(prefix.length), work[key]];
  if (prefix === AT || prefix === OLD_BOOKMARK) return undefined;
  if (prefix === DRAWING) return addDrawing(records, record);
  if (prefix === PROGRAM && typeof record?.text === "string") {
    records.store.set(key, mergedPrograms(records.store.get(key), record));
    return true;
  }
  if (prefix === GAME) return addGame(records, id, record);
  if (prefix === PACK || prefix === PASTED || prefix === OLD_LIST) {
    const list = toList(key, record);
    if (!list || !canOpen(list)) return false;
    if (prefix === OLD_LIST) return takeOldList(records, id, (other) => work[other]);
    const [ours, at] = [lists.keep(prefix, list), list.slots.indexOf(work[AT + key])];
    if (at >= 0 && !store.text(AT + ours)) lists.mark(ours, lists.get(ours)?.slots[at] ?? "");
    return true;
  }
  if (!boardOf(id) || !(record instanceof Object)) return false;
  if (prefix === EFFORT) return void wins.addEffort(id, record);
  if (prefix !== WIN || !Number.isInteger(record.moves)) return false;
  wins.add(id, record);
  return GAME + id in work ? undefined : true;
}

/** @param {Records} records @param {string} text @returns {Notice} */
export function importBackup(records, text) {
  const { gridwalk: version, work } = parse(text) ?? {};
  if (version > VERSION) return { tone: "error", key: "backup.newer" };
  if (!(version >= 1) || !(work instanceof Object)) return { tone: "error", key: "backup.damaged" };
  const outcomes = Object.keys(work).map((key) => addRecord(records, key, work));
  const [count, lost] = [true, false].map((outcome) => outcomes.filter((each) => each === outcome).length);
  if (lost) return { tone: "error", key: "backup.partly", values: { count, lost } };
  if (records.store.fault.value) return { tone: "error", key: "backup.unsaved", values: { count } };
  return { tone: "info", key: "backup.done", values: { count } };
}
