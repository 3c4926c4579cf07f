/** @import {Playback} from "./playback.js" */
import { Pause, Play } from "lucide";
import { t } from "../locales/index.js";
import { Button } from "../ui/controls.jsx";

/** @param {{playback: Playback, children?: import("preact").ComponentChildren}} props */
export function Player({ playback, children }) {
  const { total } = playback;
  const step = playback.step.value;
  const playing = playback.playing.value;
  const count = t("playback.count", { step, total });
  return (
    <div class="row player">
      <Button
        icon={playing ? Pause : Play}
        label={t(playing ? "playback.pause" : "playback.play")}
        text="never"
        kind="play"
        onClick={playing ? playback.pause : playback.play}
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
      </div>
      <span class="counter">{count}</span>
      {children}
    </div>
  );
}
