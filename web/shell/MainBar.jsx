import { Camera, Footprints, Lightbulb, LoaderCircle, Route, Sparkles, Square } from "lucide";
import { askHint } from "../features/hint/triggers.jsx";
import { playingOf } from "../features/play/index.jsx";
import { isOpenQuestion, solve } from "../features/solve/index.jsx";
import { t } from "../locales/index.js";
import { answerIn } from "../session/activity.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { FileButton } from "../ui/FileButton.jsx";

/** Solve and Hint stay in place while they work, so that they keep the focus. */
export function MainBar() {
  const session = useSession();
  const { kind, stop } = session.activity.value ?? {};
  const answer = kind === "answer" && answerIn(session.activity.value);
  const solved = answer && answer.status === "solved" && answer.route.walk;
  const isFollowable =
    solved && solved.moves !== "" && matchMedia("(pointer: coarse), (width < 620px)").matches;
  const searching = kind === "search";
  const thinking = kind === "hint" && stop !== undefined;
  const playing = session.mode.value === "play";
  const won = playing && playingOf(session).won.value;
  return (
    <div class="row main-bar">
      {won && (
        <Button
          icon={Sparkles}
          label={t("play.another")}
          kind="primary"
          onClick={() => session.showDialog("new")}
        />
      )}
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
      {isFollowable && (
        <Button icon={Footprints} label={t("follow")} kind="primary" onClick={() => session.follow(0)} />
      )}
      {!playing && !stop && !answer && (
        <FileButton
          icon={Camera}
          label={t("picture.offer")}
          note={t("picture.games")}
          accept="image/*"
          onPick={session.showPicture}
        />
      )}
      {stop && <Button icon={Square} label={t("stop")} onClick={stop} />}
    </div>
  );
}
