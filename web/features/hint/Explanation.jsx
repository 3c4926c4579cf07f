// An argument that a setter asks for: why a board has no solution, or against its hardest wrong choice.

/** @import {Why} from "./arguments.js" */
import { CircleHelp, CircleX, Signpost, Square } from "lucide";
import { t } from "../../locales/index.js";
import { needsArgument } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { Headline, ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { refute, showing, whyScene } from "./arguments.js";
import { Arguments } from "./Why.jsx";

/** @typedef {Activity & {kind: "why", why?: Why}} Explaining */

/** @param {Session} session @param {Walk | null} walk  It is known to lose. */
async function explain(session, walk) {
  session.begin({ kind: "why", stop: () => session.begin(null) });
  const why = showing(session, [await refute(session, walk)], 0);
  session.begin({ kind: "why", why, hidesWalk: true });
}

/** For a board that has no solution and no simple reason, or one whose hardest choice is known. */
export function WhyButton() {
  const session = useSession();
  const { answer, grade } = session.known.value;
  const walk = session.place.value.screen === "draw" ? (grade?.walk ?? null) : null;
  if (!walk && !(answer?.status === "unsolvable" && needsArgument(answer.reason))) return null;
  return (
    <Button
      icon={walk ? Signpost : CircleHelp}
      label={t(walk ? "why.showHardest" : "why.ask")}
      kind="quiet"
      onClick={() => explain(session, walk)}
    />
  );
}

/** @param {{activity: Explaining}} props */
function ExplanationCard({ activity }) {
  const { backToAnswer, advance } = useSession();
  const { why } = activity;
  const isChoice = Boolean(why?.cases[0].walk);
  return (
    <section class={`card brief ${why && !isChoice ? "unsolvable" : ""}`} data-testid="study">
      {why ? (
        <>
          <Headline icon={isChoice ? Signpost : CircleX} title={t(isChoice ? "why.hardest" : "unsolvable")} />
          <Arguments why={why} isLost onChange={(next) => advance({ ...activity, why: next })} />
          <Button label={t("done")} onClick={backToAnswer} />
        </>
      ) : (
        <>
          <Headline title={t("hint.thinking")} />
          <ProgressBar share={null} />
          <Button icon={Square} label={t("stop")} onClick={backToAnswer} />
        </>
      )}
    </section>
  );
}

/** @type {View<Explaining>} */
export const WHY_VIEW = {
  Card: ExplanationCard,
  locksDrawing: () => true,
  scene: ({ why }, scene) => whyScene(why, scene) ?? scene,
};
