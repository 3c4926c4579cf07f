/** @import {Progress, Watching} from "./watching.js" */
import { RotateCcw, StepForward } from "lucide";
import { faultShapes } from "../../board/faults.js";
import { PlayButton, Slider } from "../../board/Player.jsx";
import { t } from "../../locales/index.js";
import { replay } from "../../model/rules.js";
import { sharedMoves } from "../../model/walks.js";
import { prefersStillness } from "../../platform/motion.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Rules, ruleName, stageName } from "./Rules.jsx";
import "./style.css";
import { createWatch, SPEEDS } from "./watching.js";

/** @param {Session} session */
export function beginWatch(session) {
  const watch = createWatch(session);
  session.begin({ kind: "watch", watch });
  watch.chart();
  if (prefersStillness()) watch.step();
  else watch.play();
}

/** How many moves the search took back to get here; more than it had made, if it took another start.
 * @param {Progress} progress */
function backedUp({ now, before }) {
  return now && before ? before.moves.length - sharedMoves(before, now) : 0;
}

/** @param {Progress} progress */
function wordProgress(progress) {
  const { status, now, before } = progress;
  if (status !== "unknown") return t(`watch.${status}`);
  if (!now) return t("watch.ready");
  const count = backedUp(progress);
  const tries = t(`watch.tries.${now.moves.at(-1) ?? "start"}`);
  return before && count > 0 && now.moves ? `${t("watch.backsUp", { count })} ${tries}` : tries;
}

/** @param {{activity: Watching}} props */
function WatchCard({ activity: { watch } }) {
  const { solverState } = useSession();
  const progress = watch.progress.value;
  const playing = watch.playing.value;
  const perSecond = SPEEDS[watch.speed.value];
  const speed = perSecond === Infinity ? t("watch.fastest") : t("watch.perSecond", { count: perSecond });
  const cut = progress.now?.reason?.kind;
  return (
    <section
      class="card brief watch"
      data-testid="watch"
      data-status={progress.status}
      data-nodes={progress.nodes}
      data-cut={cut}
    >
      <h2>
        {t("watch.title")} <span class="counter">{t("watch.positions", { count: progress.nodes })}</span>
      </h2>
      <div class="row player">
        <PlayButton subject="watch" isPlaying={playing} of={watch} />
        <Button
          icon={StepForward}
          label={t("watch.step")}
          text="never"
          disabled={progress.status !== "unknown"}
          onClick={watch.step}
        />
        <Button icon={RotateCcw} label={t("watch.restart")} text="never" onClick={watch.restart} />
        <Slider
          label={t("watch.speed")}
          value={watch.speed.value}
          max={SPEEDS.length - 1}
          text={speed}
          onMove={watch.setSpeed}
        />
      </div>
      {/* A screen reader could not keep up with a search that plays. */}
      <p aria-live={playing ? "off" : "polite"}>
        {solverState.value.phase === "loading" ? t("search.loading") : wordProgress(progress)}{" "}
        {cut && <b class="refusal">{t("watch.dead", { rule: ruleName(cut) })}</b>}
      </p>
      <label class="row">
        {t("watch.rules")}
        <select
          value={watch.stage.value}
          onChange={(event) => watch.setStage(event.currentTarget.selectedIndex)}
        >
          {watch.stages().map(({ rule }, at) => (
            <option key={rule} value={at}>
              {stageName(rule)}
            </option>
          ))}
        </select>
      </label>
      <Rules watch={watch} />
    </section>
  );
}

/** @type {View<Watching>} */
export const WATCH_VIEW = {
  Card: WatchCard,
  locksDrawing: () => true,

  scene({ watch }, { board }) {
    const progress = watch.progress.value;
    const { now, before } = progress;
    const route = now && replay(board, now);
    // The branch that it has just given up stays for one step, as a ghost.
    const abandoned = before && backedUp(progress) > 0 && replay(board, before);
    return {
      board,
      route,
      ghost: abandoned ? { route: abandoned } : undefined,
      over: faultShapes(now?.reason, board, now),
      focus: route?.stops.at(-1),
    };
  },
};
