import { Lightbulb, LoaderCircle, Route, Square } from "lucide-preact";
import { t } from "../../locales/index.js";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";

/** Solve and Hint stay in place during a search, so that they keep the focus. */
export function SolveBar() {
  const { solving, editor, hints, play, opening } = useApp();
  const searching = solving.searching.value || opening.solveWaits.value;
  const thinking = hints.busy.value;
  const playing = editor.mode.value === "play";
  return (
    <div class="row solve-bar busy">
      {playing && (
        <Button
          icon={thinking ? LoaderCircle : Lightbulb}
          label={t("hint")}
          kind="primary"
          disabled={thinking || play.won.value}
          onClick={hints.ask}
        />
      )}
      <Button
        icon={searching ? LoaderCircle : Route}
        label={t("solve")}
        kind={playing ? "" : "primary"}
        disabled={searching}
        onClick={opening.solve}
      />
      {(searching || thinking) && (
        <Button icon={Square} label={t("stop")} onClick={searching ? opening.stop : hints.clear} />
      )}
    </div>
  );
}
