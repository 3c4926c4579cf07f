// An argument that a setter asks for: why a board has no solution, or against its hardest wrong choice.

/** @import {Walk} from "../../model/board.js" */
/** @import {Explaining} from "../../session/activity.js" */
/** @import {Session} from "../../session/session.js" */
/** @import {View} from "../../session/views.js" */
import { CircleX, Signpost } from "lucide";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { VIEWS } from "../../session/views.js";
import { Headline, ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { refute, showing, whyScene } from "./arguments.js";
import { Arguments } from "./Why.jsx";

/** @param {Session} session @param {Walk | null} walk  It is known to lose. */
export async function explain(session, walk) {
  session.begin({ kind: "why", stop: () => session.begin(null) });
  const why = showing(session, [await refute(session, walk)], 0);
  session.begin({ kind: "why", why, hidesWalk: true });
}

/** @param {{activity: Explaining}} props */
function ExplanationCard({ activity }) {
  const { begin, advance } = useSession();
  const { why } = activity;
  const isChoice = Boolean(why?.cases[0].walk);
  return (
    <section class={`card brief ${why && !isChoice ? "unsolvable" : ""}`} data-testid="study">
      {why ? (
        <>
          <Headline icon={isChoice ? Signpost : CircleX} title={t(isChoice ? "why.hardest" : "unsolvable")} />
          <Arguments why={why} isLost onChange={(next) => advance({ ...activity, why: next })} />
          <Button label={t("done")} onClick={() => begin(null)} />
        </>
      ) : (
        <>
          <Headline title={t("hint.thinking")} />
          <ProgressBar share={null} />
        </>
      )}
    </section>
  );
}

/** @type {View<Explaining>} */
VIEWS.why = {
  Card: ExplanationCard,
  locksBoard: (_, mode) => mode === "edit",
  scene: ({ why }, scene) => whyScene(why, scene) ?? scene,
};
