// What is in front: the screen, and the board on it. Each place is one entry of the browser's history.

import { batch, computed, signal, untracked } from "@preact/signals";
/** @import {createOversized} from "./oversized.js" */
/** @import {List} from "./saved/lists.js" */
/** @import {Saved} from "./saved/saved.js" */
import { fromRows, isLarge } from "../model/board.js";
import { codeOf } from "../model/link.js";
import { boardOf, GAMES, judgedGame, sampleOf } from "../puzzles/index.js";
import { OVERSIZED } from "./oversized.js";

export const SCREENS = /** @type {const} */ (["home", "draw", "playing", "learn", "follow"]);

/**
 * Plain data, so that it can be stored.
 * @typedef {object} Place
 * @property {(typeof SCREENS)[number]} screen
 * @property {string} [section]  The part of the screen that is open.
 * @property {string} [code]  Its board, unless the document that it names says otherwise.
 * @property {string} [drawing]  The id under which edits are saved, unless the board is a pack's.
 * @property {string} [list]  The key of the pack or pasted list that the board belongs to.
 * @property {string} [slot]  Its place in that list.
 * @property {boolean} [isCopy]  Whether the board came from a paste or a screenshot, and so may have a slip.
 * @property {string} [pasted]  The code of a lone board as it was pasted, before any edit.
 * @property {{seed: number, asked: Difficulty, difficulty: Difficulty}} [made]  How it was generated.
 * @property {Place} [cleared]  Where Clear came from. Undo returns there until this drawing has a stroke.
 * @property {Walk} [solution]  The one that was on show.
 * @property {number} [step]  How many moves of that solution the person has made elsewhere.
 * @property {boolean} [mayBeUnsaved]  Whether storage was refusing work while its document was open.
 * @property {Place["screen"]} [from]  The screen of the entry before it in the history.
 */

/** Learn, on the example of a puzzle's judge problem.
 * @param {Puzzle} puzzle @returns {Place} */
export function examplePlace(puzzle) {
  const rows = puzzle.problem?.example.rows;
  return { screen: "learn", code: codeOf(rows ? fromRows(puzzle, rows) : sampleOf(judgedGame(puzzle))) };
}

/**
 * @param {Saved} saved @param {ReturnType<typeof createOversized>} oversized
 * @param {() => void} onBoardChange  When a board changes in its place, here or in another tab.
 */
export function createRoute(saved, oversized, onBoardChange) {
  const place = signal(/** @type {Place} */ ({ screen: "home" }));
  const board = signal(sampleOf(GAMES[0]));
  const listKey = computed(() => place.value.list);
  // A list may be megabytes long, so it is read only when its text changes.
  const listText = computed(() => listKey.value && saved.lists.text(listKey.value));

  /** @param {string | undefined} key @returns {List | null} */
  function listOf(key) {
    if (key !== OVERSIZED) return key ? saved.lists.get(key) : null;
    const input = oversized.get();
    const slots = [...(input?.entries.keys() ?? [])].map(String);
    return input ? { key, isPack: false, name: input.name, slots, codes: [], time: 0 } : null;
  }

  const wholeList = computed(() => {
    const key = listKey.value;
    return key === OVERSIZED ? listOf(key) : listText.value ? untracked(() => listOf(key)) : null;
  });
  /** Null if the board is in none, or has been taken out of it. */
  const list = computed(() => {
    const at = wholeList.value?.slots.indexOf(place.value.slot ?? "") ?? -1;
    return wholeList.value && at >= 0 ? { ...wholeList.value, at } : null;
  });
  const drawingCode = computed(() => saved.drawings.get(place.value.drawing)?.code);
  /** The board as its document has it, if it has one. */
  const savedCode = computed(() =>
    list.value?.isPack ? list.value.codes[list.value.at] : drawingCode.value,
  );

  /** @param {Board} next */
  function change(next) {
    batch(() => {
      board.value = next;
      onBoardChange();
    });
  }

  savedCode.subscribe((code) => {
    const edited = code && code !== codeOf(board.peek()) && boardOf(code);
    if (edited) change(edited);
  });

  return {
    place: computed(() => place.value),
    board: computed(() => board.value),
    list,
    listOf,
    /** Whether a board is on show that can be edited, played and linked. */
    hasSmallBoard: computed(() => place.value.screen !== "home" && !isLarge(board.value)),
    isDrawing: computed(() => drawingCode.value !== undefined),
    /** Names what an edit would change. */
    document: computed(() =>
      list.value?.isPack ? `${list.value.key}/${place.value.slot}` : place.value.drawing,
    ),

    /** @param {Place} next @returns {boolean} false if it has a board that cannot be found */
    show(next) {
      return batch(() => {
        place.value = next;
        const entry = next.list === OVERSIZED && list.value ? oversized.get()?.entries[list.value.at] : null;
        const found = boardOf(savedCode.value) ?? entry?.board ?? boardOf(next.code);
        // The board in hand knows more than its code, such as what lay under its start.
        if (found && (isLarge(found) || isLarge(board.value) || codeOf(found) !== codeOf(board.value)))
          board.value = found;
        return Boolean(found) || next.screen === "home";
      });
    },

    /** Changes details that leave it the same entry.
     * @param {Partial<Place>} details */
    amend: (details) => (place.value = { ...place.value, ...details }),

    /** Saves an edit to the pack or the drawing, and shows it.
     * @param {Board} next */
    write(next) {
      const [code, { slot, drawing }] = [codeOf(next), place.value];
      batch(() => {
        if (list.value?.isPack)
          saved.lists.changePack(list.value.key, (entries) =>
            entries.map((entry) => (entry.slot === slot ? { slot, code } : entry)),
          );
        else if (drawing) saved.drawings.put(drawing, code);
        change(next);
      });
    },
  };
}

/** @typedef {ReturnType<typeof createRoute>} Router */
