/** @import {Signal} from "@preact/signals" */
/** @import {Desk} from "./desk.js" */
/** @import {createGame} from "./game.js" */
/** @import {Saved} from "./saved/saved.js" */
import { batch } from "@preact/signals";

/** @typedef {"opening" | "undone" | "deletion" | "other"} Deed  The last thing done, where it decides what Undo means. */

/**
 * Undo and Redo act on the board in Edit, and on the walk in Play. There they leave the board only right after
 * it came: pressing Undo once too often must not take the puzzle away.
 * @param {Desk} desk @param {ReturnType<typeof createGame>} game @param {Saved} saved @param {Signal<Deed>} deed
 */
export function createUndoing(desk, game, saved, deed) {
  const isPlaying = () => desk.entry.value.mode === "play";
  const undoesDeletion = () => deed.value === "deletion" && saved.deleted.value.length > 0;
  const undoesBoard = () => !isPlaying() || (deed.value === "opening" && desk.crosses(-1));
  const redoesBoard = () => !isPlaying() || (deed.value === "undone" && desk.crosses(1));

  /** @param {number} steps */
  function stepBoard(steps) {
    const crosses = desk.crosses(steps);
    batch(() => {
      desk.step(steps);
      deed.value = !crosses ? "other" : steps < 0 ? "undone" : "opening";
    });
  }

  return {
    canUndo: () => undoesDeletion() || (undoesBoard() ? desk.canStep(-1) : game.canUndo.value),
    canRedo: () => (redoesBoard() ? desk.canStep(1) : game.canRedo.value),
    redo: () => (redoesBoard() ? stepBoard(1) : game.redo()),

    /** @param {boolean} isHeld  A key that is held down stops at the board that it has brought back. */
    undo(isHeld = false) {
      if (isHeld && deed.value === "undone") return;
      if (undoesDeletion()) {
        saved.undoRemove();
        deed.value = "other";
      } else if (undoesBoard()) stepBoard(-1);
      else game.undo(isHeld);
    },
  };
}
