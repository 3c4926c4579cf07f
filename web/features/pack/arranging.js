// Changes to the order and the members of a pack. Each is saved at once, and the dialog can undo it.

/** @import {Entry} from "../../session/saved/lists.js" */
import { signal } from "@preact/signals";
import { codeOf } from "../../model/link.js";
import { MOST_BOARDS } from "../../model/pack.js";
import { newId } from "../../platform/storage.js";

/**
 * Each change is undone by its opposite, so that what another tab has done meanwhile stays.
 * @typedef {(entries: Entry[]) => Entry[]} Change
 */

/** @param {string[]} slots @returns {Change} */
const without = (slots) => (entries) => entries.filter(({ slot }) => !slots.includes(slot));

/** Another tab may have written the pack with the entry still in it.
 * @param {Entry} entry @param {number} at @returns {Change} */
const restoring = (entry, at) => (entries) =>
  entries.some(({ slot }) => slot === entry.slot) ? entries : entries.toSpliced(at, 0, entry);

/** @param {string} slot @param {number} steps @returns {Change} */
const moving = (slot, steps) => (entries) => {
  const at = entries.findIndex((entry) => entry.slot === slot);
  return at < 0 ? entries : entries.toSpliced(at, 1).toSpliced(Math.max(at + steps, 0), 0, entries[at]);
};

/** @param {Session} session @param {string} key */
export function createArranging({ saved: { lists }, notices }, key) {
  const opposites = signal(/** @type {Change[]} */ ([]));

  /** @param {Change} change @param {Change} opposite */
  function apply(change, opposite) {
    lists.changePack(key, change);
    opposites.value = [...opposites.value, opposite];
  }

  return {
    key,
    canUndo: () => opposites.value.length > 0,

    undo() {
      const last = opposites.value.at(-1);
      if (last) lists.changePack(key, last);
      opposites.value = opposites.value.slice(0, -1);
    },

    /** @param {Board[]} boards @returns {boolean} false if they do not all fit, and then none is added */
    add(boards) {
      const fits = (lists.get(key)?.codes.length ?? 0) + boards.length <= MOST_BOARDS;
      const added = boards.map((board) => ({ slot: newId(), code: codeOf(board) }));
      if (fits) apply((entries) => [...entries, ...added], without(added.map(({ slot }) => slot)));
      else notices.show({ tone: "error", key: "pack.full", values: { limit: MOST_BOARDS } });
      return fits;
    },

    /** @param {string} slot */
    remove(slot) {
      const { slots = [], codes = [] } = lists.get(key) ?? {};
      const at = slots.indexOf(slot);
      if (at >= 0) apply(without([slot]), restoring({ slot, code: codes[at] }, at));
    },

    /** @param {string} slot @param {number} steps */
    move: (slot, steps) => apply(moving(slot, steps), moving(slot, -steps)),
  };
}

/** @typedef {ReturnType<typeof createArranging>} Arranging */
