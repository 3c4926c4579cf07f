// The ways into hints and explanations, which load when one is first taken.

/** @import {Session} from "../../session/session.js" */
import { CircleHelp, Signpost } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { needsArgument } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";

const WARNS = "warns";

/** @param {Session} session @param {(help: typeof import("./help.js")) => unknown} act  Unless the board or the walk has changed by then. */
async function withHelp(session, act) {
  const position = () => [session.desk.entry.value, session.game.walk.value];
  const before = position();
  const help = await session.load(import("./help.js"));
  if (help && position().every((each, at) => each === before[at])) act(help);
}

/** @param {Session} session */
export function askHint(session) {
  return withHelp(session, ({ hintsOf }) => hintsOf(session).ask());
}

/** For a board that has no solution and no simple reason, or one whose hardest choice is known. */
export function WhyButton() {
  const session = useSession();
  const { answer, grade } = session.known.value;
  const walk = session.mode.value === "edit" ? (grade?.walk ?? null) : null;
  const explain = () => withHelp(session, (help) => help.explain(session, walk));
  if (walk) return <Button icon={Signpost} label={t("why.showHardest")} onClick={explain} />;
  const isUnexplained = answer?.status === "unsolvable" && needsArgument(answer.reason);
  return isUnexplained ? <Button icon={CircleHelp} label={t("why.ask")} onClick={explain} /> : null;
}

/** While it is ticked, and in a lesson, each position of the game is looked at. */
export function WarningSetting() {
  const session = useSession();
  const { store } = session.saved;
  const warns = store.get(WARNS) === true;
  const { route } = session.game;
  const looked =
    (warns || session.desk.entry.value.series?.teaches) && route.value?.complete === false && route.value;
  useEffect(() => {
    if (looked) withHelp(session, ({ hintsOf }) => session.activity.value || hintsOf(session).warn());
    return () => session.jobs.cancel("warning");
  }, [looked]);
  return (
    <label class="row check aside">
      <input type="checkbox" checked={warns} onChange={() => store.set(WARNS, !warns)} />
      {t("hint.warns")}
    </label>
  );
}
