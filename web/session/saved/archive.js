// All saved work as one file. Importing only adds: nothing that is here already is written over.

/** @import {Saved} from "./saved.js" */
import { batch } from "@preact/signals";
import { replay } from "../../model/rules.js";
import { parse } from "../../platform/storage.js";
import { readLinkOrNull } from "../../puzzles/index.js";
import { DRAWING } from "./drawings.js";
import { changeGame, GAME, HELP, merged, toGame } from "./games.js";
import { BOOKMARK, LIST } from "./lists.js";

const VERSION = 1;

/** @param {Saved} saved */
export function toArchive({ store }) {
  const keys = [DRAWING, GAME, HELP, LIST, BOOKMARK].flatMap(store.keys).sort();
  return JSON.stringify({
    gridwalk: VERSION,
    work: Object.fromEntries(keys.map((key) => [key, store.get(key)])),
  });
}

/** @param {any} record @returns {{time: number, name?: string}} */
function details(record) {
  return {
    time: Number(record.time) || Date.now(),
    name: typeof record.name === "string" ? record.name : undefined,
  };
}

/** @param {Saved} saved @param {any} record */
function addDrawing({ store, drawings }, record) {
  if (!readLinkOrNull(record?.code)) return undefined;
  const { time, name } = details(record);
  const id = drawings.idOf(record.code);
  const twin = id && drawings.get(id);
  if (!twin || (name && twin.name && name !== twin.name && !drawings.idOf(record.code, name)))
    return drawings.add({ code: record.code, time, name });
  if (name && !twin.name) store.set(DRAWING + id, { ...twin, name });
  return id;
}

/** @param {Saved} saved @param {string} code @param {unknown} record */
function addGame({ store }, code, record) {
  const board = readLinkOrNull(code)?.board;
  const theirs = toGame(record);
  if (!board || (theirs.walk && !replay(board, theirs.walk))) return false;
  changeGame(store, code, (ours) => merged(ours, theirs));
  return true;
}

/** @param {Saved} saved @param {string} text @returns {import("../../ui/Notice.jsx").Notice} */
export function importArchive(saved, text) {
  const { gridwalk: version, work } = parse(text) ?? {};
  if (version > VERSION) return { tone: "error", key: "archive.newer" };
  if (version !== VERSION || !(work instanceof Object)) return { tone: "error", key: "archive.damaged" };
  /** @param {string} prefix @returns {[string, any][]} */
  const under = (prefix) =>
    Object.entries(work).flatMap(([key, record]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), record]] : [],
    );

  const outcomes = batch(() => {
    const ids = new Map(under(DRAWING).map(([id, record]) => [id, addDrawing(saved, record)]));
    for (const [code, help] of under(HELP)) {
      const ours = saved.store.get(HELP + code);
      const hints = Math.max(Number(help?.hints) || 0, ours?.hints ?? 0);
      if (readLinkOrNull(code))
        saved.store.set(HELP + code, { hints, sawSolution: Boolean(help?.sawSolution || ours?.sawSolution) });
    }
    const lists = under(LIST).map(([id, record]) => {
      if (!Array.isArray(record?.codes) || !readLinkOrNull(record.codes[0])) return false;
      const ours = saved.lists.keep({
        codes: record.codes,
        ...details(record),
        author: typeof record.author === "string" ? record.author : undefined,
      });
      const { at, edits } = work[BOOKMARK + id] ?? {};
      const renamed = Object.entries(edits ?? {}).map(([place, drawing]) => [place, ids.get(drawing)]);
      if (!saved.store.text(BOOKMARK + ours))
        saved.store.set(BOOKMARK + ours, { at, edits: Object.fromEntries(renamed) });
      return true;
    });
    return [...ids.values(), ...lists, ...under(GAME).map(([code, record]) => addGame(saved, code, record))];
  });
  const count = outcomes.filter(Boolean).length;
  const lost = outcomes.length - count;
  return lost
    ? { tone: "error", key: "archive.partly", values: { count, lost } }
    : { tone: "info", key: "archive.done", values: { count } };
}
