/** @import {Playback} from "./playback.js" */
import { Pause, Play } from "lucide";
import { t } from "../locales/index.js";
import { Button } from "../ui/controls.jsx";

/** @param {{subject: string, isPlaying: boolean, of: {play: () => unknown, pause: () => unknown}}} props */
export function PlayButton({ subject, isPlaying, of }) {
  const verb = isPlaying ? "pause" : "play";
  const icon = isPlaying ? Pause : Play;
  return <Button icon={icon} label={t(`${subject}.${verb}`)} text="never" kind="play" onClick={of[verb]} />;
}

/** @param {{label: string, value: number, max: number, text: string, onMove: (value: number) => unknown}} props */
export const Slider = ({ label, value, max, text, onMove }) => (
  <>
    <div class="scrubber">
      <input
        type="range"
        max={max}
        value={value}
        style={{ "--made": `${(100 * value) / max}%` }}
        aria-label={label}
        aria-valuetext={text}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
      />
    </div>
    <span class="counter">{text}</span>
  </>
);

/** @param {{playback: Playback, children?: ComponentChildren}} props */
export function Player({ playback, children }) {
  const { total } = playback;
  const step = playback.step.value;
  const count = t("playback.count", { step, total });
  return (
    <div class="row player">
      <PlayButton subject="playback" isPlaying={playback.playing.value} of={playback} />
      <Slider label={t("playback.position")} value={step} max={total} text={count} onMove={playback.seek} />
      {children}
    </div>
  );
}
