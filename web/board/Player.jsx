/** @import {Playback} from "./playback.js" */
import { ChevronLeft, ChevronRight, Pause, Play } from "lucide";
import { t } from "../locales/index.js";
import { Button } from "../ui/controls.jsx";

/** @param {{playback: Playback}} props */
export function Player({ playback }) {
  const { total } = playback;
  const step = playback.step.value;
  const playing = playback.playing.value;
  const count = t("playback.count", { step, total });
  return (
    <div class="row player">
      <Button
        icon={ChevronLeft}
        label={t("playback.back")}
        text="never"
        disabled={step === 0}
        onClick={() => playback.stepBy(-1)}
      />
      <Button
        icon={playing ? Pause : Play}
        label={t(playing ? "playback.pause" : "playback.play")}
        text="never"
        kind="play"
        onClick={playing ? playback.pause : playback.play}
      />
      <Button
        icon={ChevronRight}
        label={t("playback.forward")}
        text="never"
        disabled={step === total}
        onClick={() => playback.stepBy(1)}
      />
      <div class="scrubber">
        <input
          type="range"
          min={0}
          max={total}
          value={step}
          style={{ "--made": `${(100 * step) / total}%` }}
          aria-label={t("playback.position")}
          aria-valuetext={count}
          onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
        />
        <span class="counter">{count}</span>
      </div>
    </div>
  );
}
