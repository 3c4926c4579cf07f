// The browser's storage may be blocked, full or corrupt, so nothing here throws, and nothing read is trusted.

import { signal } from "@preact/signals";

/**
 * @typedef {() => Storage} Source  Merely naming a blocked storage throws.
 * @typedef {ReturnType<typeof createStore>} Store
 */

/** Other projects may share the origin. */
const PREFIX = "gridwalk:";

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
 * What cannot be written stays in memory, is read back from there, and is tried again at each later write.
 * @param {Source} source @param {string} [spare]  The prefix of the keys that may be dropped to make room.
 */
export function createStore(source, spare) {
  /** @type {Map<string, string>} */
  const unwritten = new Map();
  const version = signal(0);
  const fault = signal(/** @type {"blocked" | "full" | null} */ (null));
  const refresh = () => (version.value = version.peek() + 1);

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

  function flush() {
    for (const [key, text] of unwritten) {
      const isSpare = spare !== undefined && key.startsWith(spare);
      let isWritten = write(key, text);
      for (const other of isWritten || isSpare || !spare ? [] : writtenKeys(spare)) {
        erase(other);
        isWritten = write(key, text);
        if (isWritten) break;
      }
      if (isWritten || isSpare) unwritten.delete(key);
    }
    fault.value = unwritten.size === 0 ? null : orNull(source) ? "full" : "blocked";
    refresh();
  }

  /** @param {string} key */
  function text(key) {
    version.value; // Whatever reads is run again after a write.
    return unwritten.get(key) ?? orNull(() => source().getItem(PREFIX + key));
  }

  /** @param {string} key @param {string} value */
  function setText(key, value) {
    unwritten.set(key, value);
    flush();
  }

  return {
    fault,
    text,
    setText,
    /** Another tab may have written. */
    refresh,
    /** @param {string} key */
    get: (key) => parse(text(key)),
    /** @param {string} key @param {unknown} value */
    set: (key, value) => setText(key, JSON.stringify(value)),

    /** For what is only a convenience: if it does not fit, it goes, since a stale copy would mislead. @param {string} key @param {unknown} value */
    setOrDrop(key, value) {
      const isWritten = write(key, JSON.stringify(value));
      if (!isWritten) erase(key);
      return isWritten;
    },

    /** @param {string} key */
    remove(key) {
      unwritten.delete(key);
      erase(key);
      flush();
    },

    /** @param {string} prefix */
    keys(prefix) {
      version.value;
      const waiting = [...unwritten.keys()].filter((key) => key.startsWith(prefix));
      return [...new Set([...writtenKeys(prefix), ...waiting])];
    },
  };
}
