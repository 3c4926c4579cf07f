/** @import {Why} from "./arguments.js" */
import { useEffect } from "preact/hooks";
import { prospects, solutionRoute } from "../../model/rules.js";
import { continues, firstMoves } from "../../model/walks.js";
import { toWire } from "../../puzzles/index.js";
import { needsArgument } from "../../session/activity.js";
import { perSession, useSession } from "../../session/context.js";
import { refute, showing } from "./arguments.js";

/**
 * @typedef {{status: "solved", keep: number | null, solution: Walk}
 *   | {status: "unsolvable", reason: Reason}
 *   | {status: "unknown"}} Reply
 */

/**
 * @typedef {{step: "thinking" | "alive" | "unknown" | "failed"}
 *   | {step: "lost", keep: number | null}
 *   | {step: "start", cell: Cell}
 *   | {step: "move", direction: Direction}
 *   | {step: "unsolvable" | "warning", reason: Reason}} Hint
 * @typedef {Activity & {kind: "hint", hint: Hint, why?: Why}} Hinting
 */

const HINT_SECONDS = 60;

/** Help in steps, each of which gives away a little more. */
export const hintsOf = perSession((session) => {
  const { board, game, known, current, begin, advance } = session;
  /** The solution that the last arrow lay on, and the walk's length once it is followed.
   * @type {{guide: Walk, made: number} | null} */
  let arrow = null;

  /** @param {Hint} hint @param {Why} [why] */
  const hinting = (hint, why) =>
    /** @type {const} */ ({
      kind: "hint",
      hint,
      why,
      hidesWalk: hint.step !== "move" && Boolean(why?.shown?.route),
    });

  /** A solution that the player is still on. Then a hint needs no search. */
  function guideAhead() {
    const { guide, answer } = known.value;
    const guides = [guide, answer?.status === "solved" ? answer.route.walk : undefined];
    return guides.find((each) => each && continues(each, game.walk.value));
  }

  /** The arrow comes at once, and why the other moves fail follows.
   * @param {Walk} guide */
  async function showNext(guide) {
    const walk = game.walk.value;
    arrow = { guide, made: walk ? walk.moves.length + 1 : 0 };
    if (!walk) return begin(hinting({ step: "start", cell: guide.start }));
    const hint = /** @type {const} */ ({
      step: "move",
      direction: /** @type {Direction} */ (guide.moves[walk.moves.length]),
    });
    const outcomes = Object.entries(prospects(board.value, walk)?.outcomes ?? {});
    const others = outcomes.filter(
      ([direction, stop]) => direction !== hint.direction && typeof stop !== "string",
    );
    begin(hinting(hint));
    const cases = await Promise.all(
      others.map(([direction]) => refute(session, { ...walk, moves: walk.moves + direction })),
    );
    if (current("hint")?.hint === hint) advance(hinting(hint, { cases }));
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

  /** @param {Hint} hint */
  async function explain(hint) {
    const walk = game.walk.value;
    if (hint.step === "lost" && walk)
      return showing(session, [await refute(session, firstMoves(walk, (hint.keep ?? -1) + 1))], 0);
    if (hint.step === "unsolvable" && needsArgument(hint.reason))
      return showing(session, [await refute(session, null)], 0);
  }

  async function search() {
    begin({ kind: "hint", hint: { step: "thinking" }, stop: () => begin(null) });
    const request = {
      op: "hint",
      board: toWire(board.value),
      walk: game.walk.value,
      time_limit: HINT_SECONDS,
    };
    const hint = await session.jobs
      .ask(request, { scope: "activity" })
      .then(toHint, () => /** @type {Hint} */ ({ step: "failed" }));
    const why = await explain(hint);
    if (hint.step !== "failed" && hint.step !== "unknown") session.noteHelp("hint");
    begin(hinting(hint, why));
  }

  return {
    /** Takes the next step of help. */
    ask() {
      /** @type {Hint | undefined} */
      const shown = current("hint")?.hint;
      const [guide, walk] = [guideAhead(), game.walk.value];
      if (shown?.step === "thinking" || game.route.value?.complete) return;
      if (!guide && !["lost", "start", "move"].includes(shown?.step ?? "")) return void search();
      session.noteHelp("hint");
      if (shown?.step === "lost") {
        game.rewind(shown.keep ?? -1);
        begin(hinting({ step: "alive" }));
      } else if (shown?.step === "start") game.set({ start: shown.cell, moves: "" });
      else if (shown?.step === "move" && walk) game.set({ ...walk, moves: walk.moves + shown.direction });
      // Whoever has just followed an arrow knows that the walk can be finished.
      else if (guide && (shown || (arrow?.guide === guide && arrow.made === walk?.moves.length)))
        showNext(guide);
      else begin(hinting({ step: "alive" }));
    },

    /** @param {Hint} hint @param {Why} why */
    turnTo: (hint, why) => advance(hinting(hint, why)),

    showRoute() {
      const guide = guideAhead();
      if (guide) session.showSolution(guide, "hint", game.walk.value?.moves.length);
    },

    /** Says so if a fault can be seen on the board now. It gives nothing else away. */
    async warn() {
      const request = { op: "fault", board: toWire(board.value), walk: game.walk.value };
      /** @type {{reason: Reason | null} | null} */
      const reply = await session.jobs.ask(request, { scope: "activity", slot: "warning" }).catch(() => null);
      // The game's own card says when it is stuck.
      if (reply?.reason && reply.reason.kind !== "stuck")
        begin(hinting({ step: "warning", reason: reply.reason }));
    },
  };
});

const WARNS = "warns";

/** @param {import("../../session/session.js").Session} session */
export const warningOf = ({ saved }) => ({
  isOn: saved.setting(WARNS) === "true",
  /** @param {boolean} isOn */
  set: (isOn) => saved.setSetting(WARNS, String(isOn)),
});

/** While the setting is on, and in a lesson, each position of the game is looked at.
 * @param {boolean} teaches */
export function useWarnings(teaches) {
  const session = useSession();
  const route = session.game.route.value;
  const looked =
    (teaches || warningOf(session).isOn) && session.game.isBegun.value && !route?.complete && route;
  useEffect(() => {
    if (looked && !session.activity.value) hintsOf(session).warn();
    return () => session.jobs.cancel("warning");
  }, [looked]);
}
