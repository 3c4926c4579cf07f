// The ways from one place to another. Only these change which board is open.

/** @import {Origin} from "./activity.js" */
/** @import {createEditor} from "./editor.js" */
/** @import {createGame} from "./game.js" */
/** @import {createNotices} from "./notices.js" */
/** @import {createOversized} from "./oversized.js" */
/** @import {Place, Router} from "./route.js" */
/** @import {Saved} from "./saved/saved.js" */
import { batch } from "@preact/signals";
import { checkDate } from "../levels/calendar.js";
import { levelOf } from "../levels/index.js";
import { isLarge, sameBoard } from "../model/board.js";
import { clear } from "../model/edits.js";
import { codeOf } from "../model/link.js";
import { decodePack, PACK_PREFIX } from "../model/pack.js";
import { replay } from "../model/rules.js";
import { newId } from "../platform/storage.js";
import { boardOf, GAMES, PUZZLES, readLink, sampleOf } from "../puzzles/index.js";
import { OVERSIZED } from "./oversized.js";
import { SCREENS } from "./route.js";
import { isWalk } from "./saved/games.js";
import { LAST } from "./saved/saved.js";

/**
 * The browser's history, as browser.js gives it.
 * @typedef {object} Entries
 * @property {() => void} save  Writes the place into the present entry.
 * @property {() => void} push  Adds an entry for it.
 * @property {() => void} back
 * @typedef {{replace?: boolean}} How  With `replace`, the new place takes the entry of the old.
 */

/** @param {any} stored @returns {stored is Place} */
export const isPlace = (stored) => SCREENS.includes(stored?.screen);

/**
 * @param {object} parts
 * @param {Router} parts.route
 * @param {ReturnType<typeof createEditor>} parts.editor
 * @param {ReturnType<typeof createGame>} parts.game
 * @param {Saved} parts.saved
 * @param {ReturnType<typeof createOversized>} parts.oversized
 * @param {ReturnType<typeof createNotices>} parts.notices
 * @param {(walk: Walk, proof: Origin, known?: number) => boolean} parts.showSolution
 * @param {() => Walk | undefined} parts.solutionShown
 * @param {() => void} parts.leave  Ends all that belongs to the place being left.
 */
export function createNavigation(parts) {
  const { route, editor, game, saved, oversized, notices, showSolution, solutionShown, leave } = parts;
  const { place, board, list } = route;
  /** @type {Entries} */
  let entries = { save() {}, push() {}, back() {} };
  /** @type {Place | undefined} */
  let lastDrawn = [saved.recall(LAST)?.drawn].find(isPlace);

  /** The place as it stands, to come back to.
   * @returns {Place} */
  function snapshot() {
    const hasCode = route.hasSmallBoard.value;
    const isDocument = route.isDrawing.value || (list.value?.isPack && place.value.screen === "draw");
    return {
      ...place.value,
      mayBeUnsaved: Boolean(hasCode && isDocument && saved.fault.value),
      code: hasCode ? codeOf(board.value) : undefined,
      solution: hasCode ? solutionShown() : undefined,
    };
  }

  function noteDrawn() {
    if (place.value.screen === "draw" && !isLarge(board.value))
      lastDrawn = { ...snapshot(), cleared: undefined };
  }

  /** @returns {Place} */
  const firstDrawing = () => ({ screen: "draw", code: codeOf(sampleOf(GAMES[0])) });

  /** Shows a place without touching the history.
   * @param {Place} next */
  function arrive(next) {
    batch(() => {
      noteDrawn();
      leave();
      checkDate();
      const isFound = route.show({
        ...next,
        drawing: next.drawing ?? (next.screen === "draw" ? newId() : undefined),
      });
      if (!isFound) route.show({ drawing: newId(), ...(lastDrawn ?? firstDrawing()) });
      if (!isFound && next.list === OVERSIZED) notices.show({ tone: "info", key: "large.notKept" });
      game.noteShown();
      const { key, at = 0, slots } = list.value ?? {};
      if (key && slots && key !== OVERSIZED) saved.lists.mark(key, slots[at]);
      const kept = key === OVERSIZED && isLarge(board.value) && oversized.get()?.entries[at].walk;
      const solution = isFound && (next.solution ?? kept);
      if (isWalk(solution)) showSolution(solution, "saved", Infinity);
      if (place.value.screen === "follow" && !solutionShown()) route.amend({ screen: "draw" });
    });
  }

  /** @param {Place} next @param {How} how */
  function go(next, { replace } = {}) {
    if (!replace) entries.save();
    // In one batch, or the new place would be saved into the entry being left.
    batch(() => {
      arrive({ ...next, from: replace ? place.value.from : place.value.screen });
      if (replace) entries.save();
      else entries.push();
    });
  }

  /** The board on show, for another screen.
   * @param {Place["screen"]} screen @returns {Place} */
  function sameBoardOn(screen) {
    const { code, drawing, list: key, slot, isCopy, pasted } = snapshot();
    // Only Draw can turn from a small board to a large one.
    const leavesList = key === OVERSIZED && screen !== "draw" && !isLarge(board.value);
    return {
      screen,
      code,
      ...(!leavesList && { list: key, slot }),
      isCopy,
      pasted,
      drawing: drawing ?? (list.value ? undefined : saved.drawings.idOf(code ?? "")),
    };
  }

  /** @param {Board} next @param {Partial<Place>} [details] @param {How} [how] */
  function play(next, details, how) {
    if (!levelOf(next)) saved.noteOpened(codeOf(next));
    go({ screen: "playing", code: codeOf(next), ...details }, how);
  }

  /**
   * Shows one board of a list, by default the one last shown.
   * @param {string} key @param {Place["screen"]} screen @param {number} [wanted] @param {How} [how]
   */
  function openListed(key, screen, wanted, how) {
    const whole = route.listOf(key);
    if (!whole) return;
    const at = wanted ?? saved.lists.lastAt(whole);
    const section = screen === place.value.screen ? place.value.section : undefined;
    const isReadable = key === OVERSIZED || boardOf(whole.codes[at]);
    if (isReadable) go({ screen, section, code: whole.codes[at], list: key, slot: whole.slots[at] }, how);
    else notices.show({ tone: "error", key: "list.unreadable", values: { number: at + 1 } });
  }

  /** @param {string} code @param {How & {at?: number}} how */
  function openPack(code, how) {
    const { boards, title, author } = decodePack(code, PUZZLES);
    const pack = { codes: boards.map(codeOf), name: title || undefined, author: author || undefined };
    openListed(saved.lists.keepPack(pack), "playing", boards[how.at ?? -1] && how.at, how);
  }

  const verbs = {
    go,
    play,
    openListed,
    sameBoardOn,
    /** Changes what the place remembers, in the same entry. */
    amendPlace: route.amend,

    /** Opens a board to edit. Unless `details` name a drawing, its first edit makes one.
     * @param {Board} next @param {Partial<Place>} [details] */
    draw: (next, details) => go({ screen: "draw", code: codeOf(next), ...details }),

    /** Draw, as it was last left. */
    resumeDrawing: () => go(lastDrawn ?? firstDrawing()),

    /** Begins a new drawing of the same game and size. */
    clear() {
      const [left, blank] = [snapshot(), clear(board.value)];
      if (sameBoard(blank, board.value)) return;
      batch(() => {
        go({ screen: "draw", code: codeOf(blank), cleared: { ...left, cleared: undefined } });
        editor.begin(blank);
      });
    },

    /** To the screen that led here, or else to this place.
     * @param {Place} otherwise */
    back(otherwise) {
      const { from, screen } = place.value;
      if (from && from !== screen) entries.back();
      else go(otherwise);
    },

    /** To another board of the list, round its ends and past any that cannot be read.
     * @param {1 | -1} step */
    turn(step) {
      if (!list.value) return;
      const { key, at, slots, codes } = list.value;
      const others = slots.map((_, more) => (at + step * (more + 1) + slots.length) % slots.length);
      const next = others.find((each) => key === OVERSIZED || boardOf(codes[each]));
      openListed(key, place.value.screen, next, { replace: true });
    },

    /**
     * Opens a link to play, with nothing given away that it does not hold.
     * @param {string} code
     * @param {How & {at?: number}} how  `at` is the board of a pack to begin with.
     * @returns {boolean} whether it opened
     */
    openLink(code, how = {}) {
      try {
        if (code.startsWith(PACK_PREFIX)) openPack(code, how);
        else {
          const { board: linked, walk } = readLink(code);
          play(linked, {}, how);
          if (!walk || showSolution(walk, "link")) return true;
          if (replay(linked, walk)) game.replace(walk);
          else notices.show({ tone: "info", key: "link.badWalk" });
        }
        return true;
      } catch (error) {
        notices.report(error);
        return false;
      }
    },
  };

  const undoesClear = () => isPlace(place.value.cleared) && !route.isDrawing.value;

  return {
    verbs,

    drawingUndo: {
      canUndo: () => editor.depth.value > 0 || undoesClear(),
      canRedo: editor.canRedo,
      redo: () => editor.step(1),
      /** @param {boolean} [isHeld] */
      undo(isHeld) {
        if (!undoesClear()) editor.step(-1);
        else if (place.value.cleared && !isHeld) go(place.value.cleared, { replace: true });
      },
    },

    /** For whoever keeps the browser's history. */
    history: {
      arrive,
      snapshot,
      /** @param {Entries} browser */
      connect: (browser) => (entries = browser),
      /** Where the visitor last was, in any tab.
       * @returns {Place | undefined} */
      lastPlace: () => [saved.recall(LAST)?.last].find(isPlace),

      /** After a reload with every storage full, the history entry alone may hold a drawing.
       * @param {Place} left */
      rescue({ mayBeUnsaved, screen, code, from }) {
        const isKept = (route.isDrawing.value || list.value?.isPack) && code === codeOf(board.value);
        if (mayBeUnsaved && code && !isKept)
          arrive({ screen, code, from, drawing: saved.drawings.keep(code) });
      },

      /** For the next visit. What the tab alone holds is left out. */
      remember() {
        noteDrawn();
        const last = place.value.list === OVERSIZED ? lastDrawn : snapshot();
        saved.remember(LAST, { last, drawn: lastDrawn });
      },
    },
  };
}
