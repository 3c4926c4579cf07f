import { Footprints, Lightbulb, LoaderCircle, Route, Square } from "lucide";
import { playbackOf } from "../board/playback.js";
import { askHint } from "../features/hint/triggers.jsx";
import { playingOf } from "../features/play/index.jsx";
import { isOpenQuestion, solve } from "../features/solve/index.jsx";
import { t } from "../locales/index.js";
import { answerIn } from "../session/activity.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { NextButton } from "./levels.jsx";
import { PictureOffer } from "./PictureOffer.jsx";

/** Solve and Hint stay in place while they work, so that they keep the focus. */
export function MainBar() {
  const session = useSession();
  const { kind, stop } = session.activity.value ?? {};
  const answer = kind === "answer" && answerIn(session.activity.value);
  const solved = answer && answer.status === "solved" ? answer.route : null;
  const isPhone = matchMedia("(pointer: coarse), (width < 620px)").matches;
  const searching = kind === "search";
  const thinking = kind === "hint" && stop !== undefined;
  const playing = session.mode.value === "play";
  const won = playing && playingOf(session).won.value;
  return (
    <div class="row main-bar">
      {won && <NextButton />}
      {playing && !won && (
        <Button
          icon={thinking ? LoaderCircle : Lightbulb}
          label={t("hint")}
          kind="primary"
          disabled={thinking}
          onClick={() => askHint(session)}
        />
      )}
      {isOpenQuestion(session) && (
        <Button
          icon={searching ? LoaderCircle : Route}
          label={t("solve")}
          kind={playing ? "" : "primary"}
          disabled={searching}
          onClick={() => solve(session)}
        />
      )}
      {solved?.walk.moves && isPhone && (
        <Button
          icon={Footprints}
          label={t("follow")}
          kind="primary"
          onClick={() => session.follow(playbackOf(solved).pausedAt())}
        />
      )}
      {!playing && !stop && (!solved || isPhone) && <PictureOffer />}
      {stop && <Button icon={Square} label={t("stop")} onClick={stop} />}
    </div>
  );
}
