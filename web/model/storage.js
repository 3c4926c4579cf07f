// Saved work. Storage may be blocked, full or corrupt, so nothing here throws, and nothing read is trusted.

/** @import {Board, Walk} from "./board.js" */
/** @import {History} from "./history.js" */
import { trim } from "./history.js";
import { decodeLink, encodeLink, LinkError } from "./link.js";

/**
 * @typedef {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} Store  Merely naming a blocked store throws.
 * @typedef {{id: string, board: Board, drawn?: boolean}} Draft
 *   Edits keep the id and make it `drawn`; a board from elsewhere gets its own id.
 * @typedef {"edit" | "play"} Mode
 * @typedef {"blocked" | "full" | "damaged"} StorageFault
 * @typedef {{history: History<Draft>, mode: Mode, walk: Walk | null, played: Walk | null, others: Board[]}} Snapshot
 *   What a tab shows. `walk` is a solution, `played` the player's own, and `others` the other puzzles' drawings.
 */

// Prefixed, since other projects may share the origin. A new shape needs a new key: older copies still run.
const RECENT_KEY = "gridwalk:recent";
const SNAPSHOTS_KEY = "gridwalk:snapshots";
const LANGUAGE_KEY = "gridwalk:language";
/** Of drawings, and again of boards that were only opened, so that links never push a drawing out. */
const MAX_RECENT = 24;
const MAX_SNAPSHOTS = 8;
const SNAPSHOT_CELLS = 1_000_000;

export function newId() {
  return Math.random().toString(36).slice(2);
}

/** @param {Board} board @returns {Draft} */
export function newDraft(board) {
  return { id: newId(), board };
}

/** @template T @param {() => T} attempt @returns {T | null} */
function orNull(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @returns {Record<string, any>[]} */
function readList(store, key) {
  const list = orNull(() => JSON.parse(store().getItem(key) ?? ""));
  return Array.isArray(list) ? list.filter((entry) => typeof entry?.id === "string") : [];
}

/**
 * Drops entries from the end until the list fits, but never a drawing: rather, it writes nothing.
 * @param {Store} store @param {string} key @param {Record<string, unknown>[]} list
 * @returns {boolean} whether the first entry was written
 */
function writeList(store, key, list) {
  const kept = [...list];
  while (orNull(() => store().setItem(key, JSON.stringify(kept))) === null) {
    const spare = kept.map((entry) => !entry.drawn).lastIndexOf(true);
    if (spare <= 0) return false;
    kept.splice(spare, 1);
  }
  return true;
}

/** Every save writes the undo history again, so its codes are kept. @type {WeakMap<Board, string>} */
const codes = new WeakMap();

/** @param {Board} board */
export function codeOf(board) {
  const code = codes.get(board) ?? encodeLink(board);
  codes.set(board, code);
  return code;
}

/** Newest first. @param {Store} store @returns {{board: Board, time: number}[]} */
export function loadRecent(store) {
  return readList(store, RECENT_KEY).flatMap(({ code, time }) => {
    const board = orNull(() => decodeLink(code).board);
    return board && new Date(time).getTime() === time ? [{ board, time }] : [];
  });
}

/** A board of a newer gridwalk is sound too. @param {Record<string, any> | null} entry */
function isSound(entry) {
  try {
    return typeof entry?.id === "string" && Boolean(decodeLink(entry.code));
  } catch (error) {
    return error instanceof LinkError && error.kind !== "damaged";
  }
}

/** Keeps what can be read of a damaged list of recent boards. @param {Store} store @returns {boolean} whether it was damaged */
export function mendRecent(store) {
  const text = orNull(() => store().getItem(RECENT_KEY));
  if (text === null) return false;
  const list = orNull(() => JSON.parse(text));
  if (Array.isArray(list) && list.every(isSound)) return false;
  const entries = Array.isArray(list)
    ? list
    : (text.match(/\{[^{}]*\}/g) ?? []).map((entry) => orNull(() => JSON.parse(entry)));
  orNull(() => store().setItem(RECENT_KEY, JSON.stringify(entries.filter(isSound))));
  return true;
}

/**
 * Replaces only this draft's own entry, so tabs never overwrite each other.
 * @param {Store} store @param {Draft} draft @param {number} time @returns {StorageFault | null}
 */
export function saveRecent(store, draft, time) {
  const code = codeOf(draft.board);
  const list = readList(store, RECENT_KEY);
  // A twin keeps its id: taking it over would let the next edit overwrite another draft.
  const twin = list.find((entry) => entry.code === code);
  const id = twin?.id ?? draft.id;
  const all = [
    { ...twin, id, code, time, drawn: draft.drawn || twin?.drawn },
    ...list.filter((entry) => entry.id !== id),
  ];
  const room = { drawn: MAX_RECENT, opened: MAX_RECENT };
  const kept = all.filter((entry) => room[entry.drawn ? "drawn" : "opened"]-- > 0);
  if (writeList(store, RECENT_KEY, kept)) return null;
  return orNull(store) ? "full" : "blocked";
}

/** @param {Store} store @param {string} id @param {Snapshot} snapshot */
export function saveSnapshot(store, id, { history, mode, walk, played, others }) {
  const largest = Math.max(...history.states.map(({ board }) => board.cells.length));
  const { states, at } = trim(history, Math.floor(SNAPSHOT_CELLS / largest));
  const entry = {
    id,
    states: states.map((draft) => ({ id: draft.id, code: codeOf(draft.board), drawn: draft.drawn })),
    at,
    walk: walk && encodeLink(states[at].board, walk),
    mode,
    played: played && encodeLink(states[at].board, played),
    others: others.map(codeOf),
  };
  const rest = readList(store, SNAPSHOTS_KEY).filter((each) => each.id !== id);
  // A stale snapshot would win over the newer board in the address.
  if (!writeList(store, SNAPSHOTS_KEY, [entry, ...rest].slice(0, MAX_SNAPSHOTS))) {
    orNull(() => store().removeItem(SNAPSHOTS_KEY));
  }
}

/** @param {Store} store @returns {string | undefined} */
export function latestSnapshotId(store) {
  return readList(store, SNAPSHOTS_KEY)[0]?.id;
}

/** @param {Store} store @param {unknown} id @returns {Snapshot | null} */
export function loadSnapshot(store, id) {
  const entry = readList(store, SNAPSHOTS_KEY).find((each) => each.id === id);
  if (!entry) return null;
  // Fresh ids, since a duplicated tab has the same snapshot and must not overwrite the same drafts.
  const ids = new Map();
  /** @param {{id: string, code: string, drawn?: unknown}} state @returns {Draft} */
  function toDraft(state) {
    if (!ids.has(state.id)) ids.set(state.id, newId());
    return { id: ids.get(state.id), board: decodeLink(state.code).board, drawn: state.drawn === true };
  }
  return orNull(() => {
    const history = { states: entry.states.map(toDraft), at: entry.at };
    if (!Number.isInteger(history.at) || !history.states[history.at]) return null;
    const others = entry.others.map((/** @type {string} */ code) => decodeLink(code).board);
    const [walk, played] = [entry.walk, entry.played].map((code) => (code ? decodeLink(code).walk : null));
    return { history, mode: entry.mode === "play" ? "play" : "edit", walk, played, others };
  });
}

/** @param {Store} store */
export function loadLanguage(store) {
  return orNull(() => store().getItem(LANGUAGE_KEY));
}

/** @param {Store} store @param {string} language */
export function saveLanguage(store, language) {
  orNull(() => store().setItem(LANGUAGE_KEY, language));
}
