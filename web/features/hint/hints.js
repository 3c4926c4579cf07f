/** @import {Reason} from "../../board/wording.js" */
/** @import {Direction, Walk} from "../../model/board.js" */
/** @import {Hint} from "../../session/activity.js" */
import { solutionRoute } from "../../model/rules.js";
import { continues } from "../../model/walks.js";
import { toWire } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";
import { playingOf } from "./playing.js";

/**
 * @typedef {{status: "solved", keep: number | null, solution: Walk}
 *   | {status: "unsolvable", reason: Reason}
 *   | {status: "unknown"}} Reply
 */

const HINT_SECONDS = 60;

/** Help in steps, each of which gives away a little more. */
export const hintsOf = perSession((session) => {
  const { board, game, known, activity, begin } = session;
  const playing = playingOf(session);
  /** The solution that the last arrow lay on, and the walk's length once it is followed. @type {{guide: Walk, made: number} | null} */
  let arrow = null;

  /** @param {Hint} hint */
  const show = (hint) => begin({ kind: "hint", hint });

  /** A solution that the player is still on. Then a hint needs no search. */
  function guideAhead() {
    const { guide, answer } = known.value;
    const guides = [guide, answer?.status === "solved" ? answer.route.walk : undefined];
    return guides.find((each) => each && continues(each, game.walk.value));
  }

  /** @param {Walk} guide @returns {Hint} */
  function nextStep(guide) {
    const walk = game.walk.value;
    arrow = { guide, made: walk ? walk.moves.length + 1 : 0 };
    if (!walk) return { step: "start", cell: guide.start };
    return { step: "move", direction: /** @type {Direction} */ (guide.moves[walk.moves.length]) };
  }

  /** @param {Reply} reply @returns {Hint} */
  function toHint(reply) {
    if (reply.status === "unknown") return { step: "unknown" };
    if (reply.status === "unsolvable") return { step: "unsolvable", reason: reply.reason };
    if (!solutionRoute(board.value, reply.solution)) return { step: "failed" };
    session.learn(board.value, { guide: reply.solution });
    return continues(reply.solution, game.walk.value)
      ? { step: "alive" }
      : { step: "lost", keep: reply.keep };
  }

  async function search() {
    begin({ kind: "hint", hint: { step: "thinking" }, stop: () => begin(null) });
    const request = {
      op: "hint",
      board: toWire(board.value),
      walk: game.walk.value,
      time_limit: HINT_SECONDS,
    };
    show(
      await session.jobs
        .ask(request, { scope: "activity" })
        .then(toHint, () => /** @type {Hint} */ ({ step: "failed" })),
    );
  }

  return {
    /** Takes the next step of help. */
    ask() {
      const shown = activity.value?.kind === "hint" ? activity.value.hint : null;
      const guide = guideAhead();
      if (shown?.step === "thinking" || playing.won.value) return;
      playing.clearNote();
      if (shown?.step === "lost") {
        game.rewind(shown.keep ?? -1);
        show({ step: "alive" });
      } else if (shown?.step === "start") playing.tap(shown.cell);
      else if (shown?.step === "move") playing.move(shown.direction);
      else if (guide) {
        // Whoever has just followed an arrow knows that the walk can be finished.
        const isFollowing = arrow?.guide === guide && arrow.made === game.walk.value?.moves.length;
        show(shown || isFollowing ? nextStep(guide) : { step: "alive" });
      } else search();
    },

    showRoute() {
      const guide = guideAhead();
      if (guide) session.showSolution(guide, "hint", game.walk.value?.moves.length);
    },
  };
});
