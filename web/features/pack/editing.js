// A pack as it is put together. Every change is saved at once, as a list.

/** @import {Board} from "../../model/board.js" */
/** @import {Pack} from "../../model/pack.js" */
/** @import {Entry} from "../../session/desk.js" */
/** @import {Session} from "../../session/session.js" */
import { batch, signal } from "@preact/signals";
import { codeOf } from "../../model/link.js";
import { MOST_BOARDS, toLine } from "../../model/pack.js";
import { readLinkOrNull } from "../../puzzles/index.js";

/** With each board as it was last edited. @param {Session} session @param {string | undefined} id @returns {Pack} */
function packOf({ saved: { lists, drawings } }, id) {
  const list = id ? lists.get(id) : null;
  const edits = id ? lists.bookmark(id).edits : {};
  const boards = (list?.codes ?? []).flatMap(
    (code, at) => readLinkOrNull(drawings.get(edits[at] ?? "")?.code ?? code)?.board ?? [],
  );
  return { boards, title: toLine(String(list?.name ?? "")), author: toLine(String(list?.author ?? "")) };
}

/** @param {Session} session @param {string} [firstId]  Of the list that it begins as. */
export function createEditing(session, firstId) {
  const { lists } = session.saved;
  let id = firstId;
  let written = firstId;
  const pack = signal(packOf(session, id));
  const earlier = signal(/** @type {Board[][]} */ ([]));

  function toList() {
    const { boards, title, author } = pack.value;
    return {
      codes: boards.map(codeOf),
      time: Date.now(),
      name: title || undefined,
      author: author || undefined,
    };
  }

  /** The desk and its undo histories follow their boards into the new list. @param {string | undefined} old @param {Board[]} before */
  function relist(old, before) {
    const { histories } = session.desk;
    /** @param {Entry} entry @returns {Entry} */
    function moved(entry) {
      if (!old || entry.list?.id !== old) return entry;
      const at = pack.value.boards.indexOf(before[entry.list.at]);
      return { ...entry, list: id && at >= 0 ? { id, at } : undefined };
    }
    histories.value = histories.value.map(({ states, at }) => ({ at, states: states.map(moved) }));
  }

  /** Other boards make another list, since another tab may hold places in the old one. @param {Board[]} boards */
  function replace(boards) {
    const [old, before] = [id, pack.value.boards];
    batch(() => {
      pack.value = { ...pack.value, boards };
      id = boards.length > 0 ? lists.add(toList()) : undefined;
      relist(old, before);
      if (old && old !== written) lists.drop(old);
      // Until the new one fits, the one last written is all that would outlast the tab.
      if (session.saved.store.fault.value) return;
      if (written) lists.drop(written);
      written = id;
    });
  }

  /** @param {Board[]} boards */
  function change(boards) {
    earlier.value = [...earlier.value, pack.value.boards];
    replace(boards);
  }

  return {
    pack,
    canUndo: () => earlier.value.length > 0,

    undo() {
      replace(earlier.value[earlier.value.length - 1]);
      earlier.value = earlier.value.slice(0, -1);
    },

    /** @param {"title" | "author"} field @param {string} text */
    name(field, text) {
      pack.value = { ...pack.value, [field]: toLine(text) };
      const { name, author } = toList();
      if (id) lists.revise(id, { ...(lists.get(id) ?? toList()), name, author });
    },

    /** @param {Board[]} more @returns {boolean} false if they do not all fit, and then none is added */
    add(more) {
      const boards = [...pack.value.boards, ...more];
      if (boards.length <= MOST_BOARDS) change(boards);
      else session.notice.value = { tone: "error", key: "pack.full", values: { limit: MOST_BOARDS } };
      return boards.length <= MOST_BOARDS;
    },

    /** @param {number} at */
    remove: (at) => change(pack.value.boards.toSpliced(at, 1)),

    /** @param {number} from @param {number} to */
    move: (from, to) =>
      change(pack.value.boards.toSpliced(from, 1).toSpliced(to, 0, pack.value.boards[from])),

    /** Shows one of its boards. @param {number} at @param {"edit" | "play"} [mode] */
    show: (at, mode) => id && session.openListed(id, at, mode),
  };
}

/** @typedef {ReturnType<typeof createEditing>} Editing */
