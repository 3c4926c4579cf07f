// Which features make up each mode.

/** @import {ComponentType} from "preact" */
/** @import {Input} from "../board/gestures.js" */
/** @import {Scene} from "../board/Stage.jsx" */
/** @import {Mode} from "../session/desk.js" */
/** @import {Session} from "../session/session.js" */
import * as analyse from "../features/analyse/index.jsx";
import * as edit from "../features/edit/index.jsx";
import { WarningSetting, WhyButton } from "../features/hint/triggers.jsx";
import * as play from "../features/play/index.jsx";
import { WatchButton } from "../features/watch/trigger.jsx";
import { tFor } from "../locales/index.js";

/**
 * @typedef {object} ModeParts
 * @property {ComponentType<{}>} Tools  In the toolbar.
 * @property {ComponentType<{}>} Card
 * @property {ComponentType<{}>} NextSteps  At the end of an answer's card.
 * @property {ComponentType<{}>} Aside  Below the card.
 * @property {(session: Session) => Scene} scene
 * @property {(session: Session) => Input} input
 * @property {(session: Session) => string} guide
 * @property {(session: Session) => string} narration  For a screen reader.
 */

/** @type {Record<Mode, ModeParts>} */
export const MODES = {
  edit: {
    Tools: edit.Tools,
    Card: () => (
      <analyse.VerdictCard>
        <WhyButton />
      </analyse.VerdictCard>
    ),
    NextSteps: () => (
      <>
        <analyse.CopyCheck />
        <analyse.Remedies>
          <WhyButton />
        </analyse.Remedies>
        <WatchButton />
      </>
    ),
    Aside: edit.Aside,
    input: (session) => edit.editingOf(session).input,
    guide: edit.guide,
    narration: edit.narration,

    scene(session) {
      const scene = edit.editingOf(session).scene();
      return scene.board === session.board.value ? { ...scene, under: analyse.verdictMarks(session) } : scene;
    },
  },
  play: {
    Tools: play.Tally,
    Card: play.PlayCard,
    NextSteps: () => (
      <>
        <analyse.CopyCheck />
        <div class="row wrap">
          <play.BackToWalk />
          <WhyButton />
          <WatchButton />
        </div>
      </>
    ),
    Aside: () => (
      <>
        <play.Provenance />
        <WarningSetting />
      </>
    ),
    input: (session) => play.playingOf(session).input,
    guide: (session) => tFor(session.board.value.puzzle, "rule"),
    narration: play.narration,
    scene: (session) => play.playingOf(session).scene(),
  },
};
