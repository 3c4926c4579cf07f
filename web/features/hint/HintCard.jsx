/** @import {Hint, Hinting} from "./hints.js" */
import { CircleCheck, CircleHelp, CircleX, Lightbulb, Rewind, Route, Square, TriangleAlert } from "lucide";
import { faultShapes } from "../../board/faults.js";
import { wordReason } from "../../board/wording.js";
import { t, tFor } from "../../locales/index.js";
import { rowAndCol } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { brokenKey } from "../../session/notices.js";
import { Headline } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { whyScene } from "./arguments.js";
import { hintsOf } from "./hints.js";
import { Arguments } from "./Why.jsx";
import { wordFault } from "./wording.js";

const LOOKS = {
  thinking: { icon: undefined, tone: "" },
  warning: { icon: TriangleAlert, tone: "unsolvable" },
  alive: { icon: CircleCheck, tone: "solved" },
  start: { icon: Lightbulb, tone: "solved" },
  move: { icon: Lightbulb, tone: "solved" },
  lost: { icon: CircleX, tone: "unsolvable" },
  unsolvable: { icon: CircleX, tone: "unsolvable" },
  unknown: { icon: CircleHelp, tone: "" },
  failed: { icon: CircleHelp, tone: "" },
};

/** @param {Hint} hint @param {Session} session @returns {{title: string, text: string}} */
function wordHint(hint, { board: { value: board }, game, solverState }) {
  const walk = game.walk.value;
  /** @param {string} key @param {Record<string, number>} [values] */
  const words = (key, values) => ({ title: t(key), text: t(`${key}.note`, values) });
  switch (hint.step) {
    case "thinking":
      return solverState.value.phase === "ready"
        ? { title: t("hint.thinking"), text: "" }
        : { title: t("search.loading"), text: t("search.loadingNote") };
    case "alive":
      return words(walk ? "hint.alive" : "hint.solvable");
    case "lost":
      if (hint.keep === null) return words("hint.lostStart");
      return { title: t("hint.lost", { number: hint.keep + 1 }), text: "" };
    case "start":
      return words("hint.start", rowAndCol(hint.cell));
    case "move":
      return { title: tFor(board, `hint.move.${hint.direction}`), text: t("hint.move.note") };
    case "unsolvable":
      return { title: t("unsolvable"), text: wordReason(hint.reason, board) };
    case "warning":
      return {
        title: t("hint.warning"),
        text: t("hint.warning.note", { fault: wordFault(hint.reason, board) }),
      };
    case "unknown":
      return words("hint.unknown");
    case "failed":
      return { title: t("hint.failed"), text: t(brokenKey()) };
  }
}

/** @param {{activity: Hinting}} props */
function HintCard({ activity: { hint, why, stop } }) {
  const session = useSession();
  const { ask, showRoute, turnTo } = hintsOf(session);
  const { title, text } = wordHint(hint, session);
  const { icon, tone } = LOOKS[hint.step];
  const made = session.game.walk.value?.moves.length ?? 0;
  const isNext = hint.step === "move";
  // An argument takes the place of the note, and of a reason that only says that the search failed.
  const isReplaced = isNext ? why?.shown : hint.step === "unsolvable" && why?.cases[0].lines.length;
  return (
    <section class={`card brief ${tone}`} data-testid="play">
      <Headline icon={icon} title={title}>
        {!isReplaced && text} {why?.cases.length === 0 && t("why.onlyMove")}
      </Headline>
      {why && (
        <Arguments
          why={why}
          isLost={!isNext || session.known.value.count === "one"}
          isOptional={isNext}
          onChange={(next) => turnTo(hint, next)}
        />
      )}
      {hint.step === "lost" && (
        <Button
          icon={Rewind}
          label={hint.keep === null ? t("hint.lift") : t("hint.rewind", { count: made - hint.keep })}
          onClick={ask}
        />
      )}
      {stop && <Button icon={Square} label={t("stop")} onClick={stop} />}
      {(isNext || hint.step === "start") && !why?.shown && (
        <Button icon={Route} label={t("hint.route")} onClick={showRoute} />
      )}
    </section>
  );
}

/** @param {Hint} hint @param {Cell[]} stops @returns {Shape[]} */
function signs(hint, stops) {
  if (hint.step === "move")
    return [{ kind: "pointer", glyph: "arrow", from: stops[stops.length - 1], direction: hint.direction }];
  if (hint.step === "lost" && hint.keep !== null)
    return [{ kind: "frames", look: "pointed", cells: stops.slice(hint.keep, hint.keep + 1) }];
  if (hint.step !== "start") return [];
  return [
    { kind: "frames", look: "pointed", cells: [hint.cell] },
    { kind: "badges", glyph: "tick", cells: [hint.cell] },
  ];
}

/** @type {View<Hinting>} */
export const HINT_VIEW = {
  Card: HintCard,
  locksDrawing: () => false,

  scene({ hint, why }, scene, { game }) {
    // The scene's route may still be gliding back from a longer walk.
    const route = game.route.value;
    const shown = whyScene(why, scene) ?? {
      ...scene,
      under: faultShapes(
        "reason" in hint ? hint.reason : null,
        scene.board,
        hint.step === "warning" ? route?.walk : null,
      ),
    };
    // The signs of legal moves would hide a fault's marks, or pass for them.
    const isMarked = Boolean(shown.under?.length);
    const over = (shown.over ?? []).filter(({ kind }) => !isMarked || kind !== "target");
    return {
      ...shown,
      over: [...over, ...signs(hint, route?.stops ?? [])],
      focus: hint.step === "start" ? hint.cell : shown.focus,
    };
  },
};
