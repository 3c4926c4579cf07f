// Where a visitor was in an earlier release: in each entry of a tab's history, and when they last left.

/** @import {Place} from "../route.js" */
/** @import {Saved} from "./saved.js" */
import { codeOf } from "../../model/link.js";
import { newId, orNull } from "../../platform/storage.js";
import { boardOf, readLinkOrNull } from "../../puzzles/index.js";
import { OVERSIZED } from "../oversized.js";
import { withWalk } from "./games.js";
import { PACK, PASTED } from "./lists.js";

/** @typedef {{place: Place, undo?: {codes: string[], at: number}}} OldPlace  `undo` is that of its drawing. */

/** @param {Saved} saved @param {any} stored @returns {OldPlace} */
function fromPlace({ lists, drawings }, { histories: [{ states, at }], solution, followed }) {
  const { code, mode, run, list, made, ...state } = states[at];
  const key = list && [PACK, PASTED].map((prefix) => prefix + list.id).find(lists.get);
  const own = /** @type {any[]} */ (states).filter((each) => each.run === run);
  const isCurrent = drawings.get(state.drawing)?.code === code;
  return {
    place: {
      screen: Number.isInteger(followed) ? "follow" : mode === "play" ? "playing" : "draw",
      code,
      drawing: isCurrent ? state.drawing : (drawings.idOf(code) ?? newId()),
      list: key,
      slot: String(list?.at),
      made,
      solution: readLinkOrNull(solution)?.walk ?? undefined,
      step: followed,
    },
    undo: { codes: own.map((each) => each.code), at: own.indexOf(states[at]) },
  };
}

/** The first release kept a tab's games in the tab alone.
 * @param {Saved} saved @param {Store} tab */
export function takeTabGames(saved, tab) {
  for (const snapshot of tab.text("migrated") ? [] : [tab.get("snapshots")].flat()) {
    const { board, walk = null } = readLinkOrNull(snapshot?.played) ?? {};
    if (board && !saved.gameText(codeOf(board)))
      saved.changeGame(codeOf(board), (game) => withWalk(game, walk));
  }
  if (tab.text("snapshots") && !saved.fault.value) tab.setOrDrop("migrated", true);
}

/** @param {Saved} saved @param {Store} tab @param {any} state  Of the history entry. @returns {OldPlace | null} */
export function oldPlaceOf(saved, tab, state) {
  if (!state?.entryId) return null;
  if (state.isViewing)
    return { place: { screen: "draw", list: OVERSIZED, slot: String(tab.get("large-place")?.at ?? 0) } };
  /** @param {string} key */
  const entryIn = (key) => [tab.get(key)].flat().find((each) => each?.id === state.entryId);
  return orNull(() => {
    if (entryIn("places")) return fromPlace(saved, entryIn("places"));
    const { states, at, mode, walk } = entryIn("snapshots");
    const renamed = /** @type {any[]} */ (states).map(({ id, code }) => ({ code, mode, run: id }));
    return fromPlace(saved, { histories: [{ states: renamed, at }], solution: walk });
  });
}

/** @param {Saved} saved @returns {Place | null} */
export function oldLastPlace(saved) {
  const code = saved.recall("recent")?.[0]?.code;
  const drawing = boardOf(code) && saved.drawings.idOf(code);
  return (
    orNull(() => fromPlace(saved, saved.recall("place")).place) ??
    (drawing ? { screen: "draw", code, drawing } : null)
  );
}
