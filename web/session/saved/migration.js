// Takes over what version 1.0 stored. Its keys are only read, since a copy of that page may still run.

/** @import {Store} from "../../platform/storage.js" */
/** @import {Saved} from "./saved.js" */
import { codeOf } from "../../model/link.js";
import { parse } from "../../platform/storage.js";
import { PUZZLES, readLinkOrNull, sampleOf } from "../../puzzles/index.js";
import { changeGame, GAME, withWalk } from "./games.js";

/** Those taken already, so that one that was deleted or edited since does not come back. */
const TAKEN = "migrated";
const CHECK_DIGITS = 6;

/**
 * Every board of `recent` becomes a drawing: that list does not tell a typed board from one that was only opened.
 * @param {Saved} saved @returns {{isDamaged: boolean, latest: string[]}} `latest` holds their codes, the newest first.
 */
export function migrateBoards({ store, drawings }) {
  const text = store.text("recent");
  if (text === null) return { isDamaged: false, latest: [] };
  const whole = parse(text);
  /** @type {any[]} */
  const entries = Array.isArray(whole) ? whole : (text.match(/\{[^{}]*\}/g) ?? []).map(parse);
  const stored = store.get(TAKEN);
  const taken = new Set(Array.isArray(stored) ? stored : []);
  const before = taken.size;
  const samples = PUZZLES.map((puzzle) => codeOf(sampleOf(puzzle)));
  let isDamaged = false;

  /** @param {string} mark */
  const isNew = (mark) => !taken.has(mark) && Boolean(taken.add(mark));

  if (!Array.isArray(whole)) isDamaged = isNew(`damaged ${text.length}`);
  for (const entry of entries) {
    if (!isNew(`${entry?.id} ${String(entry?.code).slice(-CHECK_DIGITS)}`)) continue;
    if (!readLinkOrNull(entry?.code)) isDamaged = true;
    else if (!samples.includes(entry.code)) drawings.keep(entry.code, Number(entry.time) || Date.now());
  }
  // Only once the drawings are in storage itself.
  if (taken.size > before && !store.fault.value) store.setOrDrop(TAKEN, [...taken]);
  return { isDamaged, latest: entries.map((entry) => entry?.code) };
}

/**
 * A tab that is reloaded into this version: its games are saved, and it gets its place in today's form.
 * @param {Saved} saved @param {Store} tab @param {unknown} id  The browser's history entry.
 */
export function migrateTab({ store, drawings }, tab, id) {
  const snapshots = tab.get("snapshots");
  if (!Array.isArray(snapshots)) return null;
  for (const snapshot of tab.text(TAKEN) ? [] : snapshots) {
    const { board, walk = null } = readLinkOrNull(snapshot?.played) ?? {};
    if (board && !store.text(GAME + codeOf(board)))
      changeGame(store, codeOf(board), (game) => withWalk(game, walk));
  }
  if (!store.fault.value) tab.setOrDrop(TAKEN, true);
  const { states, at, mode, walk } = snapshots.find((each) => each?.id === id) ?? {};
  if (!Array.isArray(states)) return null;
  const entries = states.map((state) => ({
    code: state?.code,
    mode,
    run: state?.id,
    drawing: drawings.idOf(state?.code),
  }));
  return { histories: [{ states: entries, at }], solution: walk };
}
