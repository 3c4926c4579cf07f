// The browser's storage may be blocked, full or corrupt, so nothing here throws, and nothing read is trusted.

import { computed, signal } from "@preact/signals";

/**
 * @typedef {() => Storage} Source  Merely naming a blocked storage throws.
 * @typedef {ReturnType<typeof createStore>} Store
 */

/** Other projects may share the origin. */
const PREFIX = "gridwalk:";
const UNWRITTEN = `${PREFIX}unwritten`;

/** @template T @param {() => T} attempt @returns {T | null} */
export function orNull(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** @param {string | null} text @returns {any} */
export function parse(text) {
  return orNull(() => JSON.parse(text ?? ""));
}

export function newId() {
  return Math.random().toString(36).slice(2);
}

/**
 * What cannot be written is read back from memory, and is tried again at each later write or refresh.
 * @param {Source} source @param {object} options
 * @param {Source} [options.overflow]  Holds it over a reload.
 * @param {string} [options.spare]  The prefix of the keys that may be dropped to make room.
 * @param {(key: string, ours: string, theirs: string | null) => [string, string]} [options.reconcile]
 *   The key and text to write, where a write is late and another tab has changed that key since.
 */
export function createStore(source, { overflow, spare, reconcile } = {}) {
  /** Writes that did not fit, each with what storage held when it was first tried.
   * @type {Map<string, {text: string, base: string | null}>} */
  const unwritten = orNull(() => new Map(parse(overflow?.().getItem(UNWRITTEN) ?? null))) ?? new Map();
  const version = signal(0);
  const fault = signal(/** @type {"blocked" | "full" | null} */ (null));

  /** @param {string} prefix */
  function writtenKeys(prefix) {
    const all =
      orNull(() => Array.from({ length: source().length }, (_, at) => source().key(at) ?? "")) ?? [];
    return all.filter((key) => key.startsWith(PREFIX + prefix)).map((key) => key.slice(PREFIX.length));
  }

  /** @param {string} key @param {string} text */
  const write = (key, text) => orNull(() => source().setItem(PREFIX + key, text)) !== null;
  /** @param {string} key */
  const erase = (key) => orNull(() => source().removeItem(PREFIX + key));

  /** @param {string} key */
  const written = (key) => orNull(() => source().getItem(PREFIX + key));

  /** @param {string} key @param {string} value */
  function writeMakingRoom(key, value) {
    if (write(key, value)) return true;
    if (!spare || key.startsWith(spare)) return Boolean(spare); // A spare key that does not fit is dropped.
    return writtenKeys(spare).some((other) => erase(other) !== null && write(key, value));
  }

  function flush() {
    for (const [key, { text: value, base }] of unwritten) {
      const theirs = written(key);
      const [to, text] = (![base, value].includes(theirs) && reconcile?.(key, value, theirs)) || [key, value];
      if (writeMakingRoom(to, text)) unwritten.delete(key);
    }
    orNull(() => overflow?.().removeItem(UNWRITTEN));
    if (unwritten.size > 0) orNull(() => overflow?.().setItem(UNWRITTEN, JSON.stringify([...unwritten])));
    fault.value = unwritten.size === 0 ? null : orNull(source) ? "full" : "blocked";
    version.value = version.peek() + 1;
  }

  /** @param {string} key */
  function text(key) {
    version.value; // Whatever reads is run again after a write.
    return unwritten.get(key)?.text ?? written(key);
  }

  /** @param {string} key @param {string} value */
  function setText(key, value) {
    unwritten.set(key, { base: written(key), ...unwritten.get(key), text: value });
    flush();
  }

  /** @param {string} prefix */
  function keys(prefix) {
    version.value;
    const waiting = [...unwritten.keys()].filter((key) => key.startsWith(prefix));
    return [...new Set([...writtenKeys(prefix), ...waiting])];
  }

  if (unwritten.size > 0) flush();

  return {
    fault: computed(() => fault.value),
    text,
    setText,
    keys,
    /** Another tab may have written, or made room. */
    refresh: flush,
    /** @param {string} key */
    get: (key) => parse(text(key)),
    /** @param {string} key @param {unknown} value */
    set: (key, value) => setText(key, JSON.stringify(value)),

    /** For what is only a convenience: if it does not fit, it goes, since a stale copy would mislead.
     * @param {string} key @param {unknown} value */
    setOrDrop(key, value) {
      const isWritten = write(key, JSON.stringify(value));
      if (!isWritten) erase(key);
      return isWritten;
    },

    /** The records whose keys begin so, each with the rest of its key.
     * @param {string} prefix @returns {[string, any][]} */
    under: (prefix) => keys(prefix).map((key) => [key.slice(prefix.length), parse(text(key))]),

    /** @param {string} key */
    remove(key) {
      unwritten.delete(key);
      erase(key);
      flush();
    },
  };
}
