// Boards in order. A pack is a document that holds its own boards and can be edited. What was pasted never changes.

import { newId } from "../../platform/storage.js";

/**
 * @typedef {{codes: string[], time: number, name?: string, author?: string}} ListRecord
 * @typedef {ListRecord & {key: string, isPack: boolean, slots: string[]}} List
 *   `slots` gives each board a name that it keeps when a pack is reordered.
 * @typedef {{slot: string, code: string}} Entry
 */

export const PACK = "pack:";
export const PASTED = "pasted:";
/** Followed by a list's key: the slot last shown. It is apart, since a list may be megabytes long. */
export const AT = "at:";

/** @param {unknown} text */
const textOrNothing = (text) => (typeof text === "string" && text ? text : undefined);

/** Reads a stored record as a list, or null if it is none.
 * @param {string} key @param {any} record @returns {List | null} */
export function toList(key, record) {
  if (!Array.isArray(record?.codes)) return null;
  const { codes, slots, time, name, author } = record;
  return {
    key,
    isPack: key.startsWith(PACK),
    codes,
    slots: slots?.length === codes.length ? slots : [...codes.keys()].map(String),
    time: Number(time) || 0,
    name: textOrNothing(name),
    author: textOrNothing(author),
  };
}

/** @param {List | null} list @returns {Entry[]} */
export const entriesOf = (list) => list?.codes.map((code, at) => ({ slot: list.slots[at], code })) ?? [];

/** @param {Store} store */
export function createLists(store) {
  /** @param {string} key */
  const get = (key) => toList(key, store.get(key));
  /** @param {string} prefix */
  const all = (prefix) => store.keys(prefix).flatMap((key) => get(key) ?? []);

  /** @param {string} key @param {Partial<List>} change */
  const revise = (key, change) =>
    store.set(key, { codes: [], ...store.get(key), ...change, time: Date.now() });

  /**
   * Changes a pack as it is in storage now, so that what another tab has done to it stays.
   * @param {string} key @param {(entries: Entry[]) => Entry[]} change
   */
  function changePack(key, change) {
    const entries = change(entriesOf(get(key)));
    revise(key, { codes: entries.map(({ code }) => code), slots: entries.map(({ slot }) => slot) });
  }

  /**
   * The key of the list that is exactly this one, which is saved if there is none.
   * @param {typeof PACK | typeof PASTED} prefix @param {ListRecord} list
   */
  function keep(prefix, { codes, time, name, author }, id = newId()) {
    const alike = all(prefix).filter((each) => each.codes.join() === codes.join() && each.author === author);
    // Text that is pasted again has no name, though its list may have been given one.
    const twin = alike.find((each) => each.name === name || (!name && !each.isPack));
    const key = twin?.key ?? prefix + (store.text(prefix + id) ? newId() : id);
    if (!twin) store.set(key, { codes, time, name, author });
    return key;
  }

  return {
    get,
    changePack,
    /** The latest first. */
    packs: () => all(PACK).sort((a, b) => b.time - a.time),
    /** A list's stored text, to tell cheaply whether it has changed.
     * @param {string} key */
    text: (key) => store.text(key),

    keep,
    /** @param {Omit<ListRecord, "time">} pack */
    keepPack: (pack) => keep(PACK, { ...pack, time: Date.now() }),
    /** @param {Omit<ListRecord, "time">} list */
    keepPasted: (list) => keep(PASTED, { ...list, time: Date.now() }),
    /** Nothing is saved under it until the pack is changed. */
    newPackKey: () => PACK + newId(),

    /** @param {string} key @param {"name" | "author"} field @param {string} text */
    label: (key, field, text) => revise(key, { [field]: text || undefined }),

    /** @param {string} key @param {string} code */
    append: (key, code) => changePack(key, (entries) => [...entries, { slot: newId(), code }]),

    /** @param {string} key @param {string} slot */
    mark: (key, slot) => store.setOrDrop(AT + key, slot),
    /** @param {List} list */
    lastAt: ({ key, slots }) => Math.max(slots.indexOf(store.get(AT + key)), 0),
  };
}
