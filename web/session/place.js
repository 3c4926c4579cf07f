// Where a visitor is: the undo histories and the solution on show, as data for storage.

/** @import {History} from "../model/history.js" */
/** @import {Entry} from "./desk.js" */
/** @import {Session} from "./session.js" */
import { trim } from "../model/history.js";
import { codeOf, encodeLink, findLinkCode } from "../model/link.js";
import { newId, orNull } from "../platform/storage.js";
import { readLink, readLinkOrNull } from "../puzzles/index.js";
import { answerIn } from "./activity.js";
import { historyOf } from "./desk.js";
import { migrateBoards, migrateTab } from "./saved/migration.js";

/**
 * What an entry of the browser's history holds. With no storage, it still knows that its board was being drawn.
 * @typedef {{entryId?: string, mode?: string, isDrawn?: boolean, isViewing?: boolean} | null} Note
 */

/** Of the last tab in use, with no Undo. */
const LAST_PLACE = "place";
/** In a tab's own storage, one for each entry of the browser's history, the latest first. */
const PLACES = "places";
const MOST_PLACES = 8;
const MOST_CELLS = 1_000_000;

/** @param {Entry} entry */
function toStored({ board, answer: _, ...rest }) {
  return { ...rest, code: codeOf(board), madeRoom: board.start?.madeRoom };
}

/** @param {Session} session @param {number} cells  How many to keep each way, in Undo and in Redo. */
function toPlace({ desk, activity, board }, cells) {
  const histories = desk.histories.value.map((history) => {
    const largest = Math.max(...history.states.map((entry) => entry.board.cells.length));
    const { states, at } = trim(history, Math.floor(cells / largest));
    return { at, states: states.map(toStored) };
  });
  const answer = answerIn(activity.value);
  const solution = answer?.status === "solved" && encodeLink(board.value, answer.route.walk);
  return {
    histories,
    solution,
    followed: activity.value?.kind === "follow" ? activity.value.step : undefined,
  };
}

/** @param {any} stored @returns {Entry} */
function toEntry({ code, mode, run, drawing, list, fromText, made, madeRoom }) {
  const { board: linked } = readLink(code);
  const board = madeRoom && linked.start ? { ...linked, start: { ...linked.start, madeRoom: true } } : linked;
  return { board, mode: mode === "play" ? "play" : "edit", run: String(run), drawing, list, fromText, made };
}

/** @param {any} stored @returns {History<Entry>} */
function toHistory({ states, at }) {
  if (!Number.isInteger(at) || !states[at]) throw new RangeError("The present is outside the history.");
  return { states: states.map(toEntry), at };
}

/** @param {Session} session @param {any} place @returns {boolean} whether it could be read */
function restore(session, place) {
  /** @type {History<Entry>[] | null} */
  const histories = orNull(() => place.histories.map(toHistory));
  if (!histories?.length) return false;
  session.desk.restore(histories);
  const walk = place.solution && readLinkOrNull(place.solution)?.walk;
  if (walk) session.showSolution(walk, "saved", Infinity);
  if (Number.isInteger(place.followed)) session.follow(place.followed);
  return true;
}

/** Saves a session's place, and finds it again. @param {Session} session */
export function createPlaces(session) {
  const { saved, desk, tab } = session;
  let id = newId();

  /** @returns {any[]} */
  const tabPlaces = () => [tab.get(PLACES)].flat().filter((each) => each?.id);

  /** With no place of this version, the latest board of each puzzle that version 1.0 kept. @param {string[]} codes */
  function resume(codes) {
    const boards = codes.flatMap((code) => readLinkOrNull(code)?.board ?? []);
    const latest = boards.filter((board) => board === boards.find(({ puzzle }) => puzzle === board.puzzle));
    const histories = latest.map((board) =>
      historyOf(board, { drawing: saved.drawings.idOf(codeOf(board)) }),
    );
    if (histories.length > 0) desk.restore(histories);
  }

  /** @param {string} fragment @param {Note} note */
  function follow(fragment, note) {
    const code = findLinkCode(fragment) ?? fragment;
    if (note?.isDrawn && readLinkOrNull(code)) saved.drawings.keep(code);
    if (code) session.openLink(code);
    if (note?.mode === "edit") session.switchMode("edit");
  }

  /** @param {string | undefined} entryId @returns {boolean} whether that entry had a place */
  function find(entryId) {
    const place = tabPlaces().find((each) => each.id === entryId) ?? migrateTab(saved, tab, entryId);
    const isFound = Boolean(entryId) && restore(session, place);
    id = entryId && isFound ? entryId : newId();
    return isFound;
  }

  return {
    /** @returns {Note} */
    note: () => ({
      entryId: id,
      mode: session.mode.value,
      isDrawn: Boolean(desk.entry.value.drawing),
      isViewing: session.isViewing.value,
    }),
    latestId: () => tabPlaces()[0]?.id ?? tab.get("snapshots")?.[0]?.id,

    save() {
      if (saved.store.fault.peek()) saved.store.refresh();
      const others = tabPlaces().filter((each) => each.id !== id);
      const places = [{ id, ...toPlace(session, MOST_CELLS) }, ...others].slice(0, MOST_PLACES);
      if (!tab.setOrDrop(PLACES, places)) tab.setOrDrop(PLACES, [{ id, ...toPlace(session, 0) }]);
      saved.store.setOrDrop(LAST_PLACE, toPlace(session, 0));
    },

    /**
     * The page has loaded. @param {Note} note @param {string} fragment
     * @returns {boolean} whether storage was found damaged
     */
    start(note, fragment) {
      const { isDamaged: wasDamaged, latest } = migrateBoards(saved);
      const isDamaged = wasDamaged || (saved.store.text(LAST_PLACE) !== null && !saved.store.get(LAST_PLACE));
      if (find(note?.entryId)) return isDamaged;
      const last = saved.store.get(LAST_PLACE);
      // A link gives nothing away that it does not hold, unless that is being followed.
      const isBack = restore(
        session,
        fragment && last?.followed === undefined ? { ...last, solution: null } : last,
      );
      if (!isBack) resume(latest);
      if (!isBack || findLinkCode(fragment) !== codeOf(session.board.value)) follow(fragment, note);
      // Undo should not lead from a link to a board that this tab never showed.
      desk.forgetPast();
      return isDamaged;
    },

    /** The browser went to another entry. @param {Note} note @param {string} fragment */
    go(note, fragment) {
      if (!find(note?.entryId)) follow(fragment, note);
    },
  };
}
