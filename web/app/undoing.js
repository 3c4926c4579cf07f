/** @import {Editor} from "./editor.js" */
/** @import {Play} from "./play.js" */
import { computed } from "@preact/signals";

/** Undo and Redo act on the board in Edit, and on the walk in Play. @param {Editor} editor @param {Play} play */
export function createUndoing(editor, play) {
  const playing = computed(() => editor.mode.value === "play");
  // Only before the first move: pressing Undo once too often must not take the puzzle away.
  const undoesOpening = computed(() => playing.value && play.untouched.value && editor.justOpened.value);
  const target = computed(() => (playing.value ? play : editor));

  return {
    canUndo: computed(() => undoesOpening.value || target.value.canUndo.value),
    canRedo: computed(() => target.value.canRedo.value),
    redo: () => target.value.redo(),

    undo() {
      if (undoesOpening.value) editor.mode.value = "edit";
      target.value.undo();
    },
  };
}
