/** @import {App} from "../../app/app.js" */
/** @import {Icon} from "../controls.jsx" */
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  Lightbulb,
  PartyPopper,
  Rewind,
  Route,
  Sparkles,
  Undo2,
} from "lucide-preact";
import { t } from "../../locales/index.js";
import { isBlank } from "../../model/board.js";
import { Headline } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { wordFault, wordHint, wordPar } from "./wording.js";

const HINT_LOOKS = {
  alive: { icon: CircleCheck, tone: "solved" },
  start: { icon: Lightbulb, tone: "solved" },
  move: { icon: Lightbulb, tone: "solved" },
  lost: { icon: CircleX, tone: "unsolvable" },
  unsolvable: { icon: CircleX, tone: "unsolvable" },
  unknown: { icon: CircleHelp, tone: "" },
  failed: { icon: CircleHelp, tone: "" },
};

/** @param {App} app @returns {{title: string, text: string, icon?: Icon, tone?: string}} */
function describe({ editor, play, hints, par, walkCheck, solverState }) {
  const board = editor.board.value;
  const { puzzle } = board;
  const walk = play.walk.value;
  const hint = hints.hint.value;
  const made = walk?.moves.length ?? 0;
  const left = t(`play.left.${puzzle}`, { count: play.unvisited.value });
  const finding = walkCheck.finding.value;
  if (finding?.reason)
    return {
      ...wordFault(finding, finding.reason, board, play.route.value),
      icon: CircleX,
      tone: "unsolvable",
    };
  if (play.won.value) {
    const text = puzzle === "slide" ? wordPar(made, par.value) : t("play.won.note");
    return {
      title: t(`${finding ? "check.valid" : "play.won"}.${puzzle}`, { count: made }),
      text,
      icon: PartyPopper,
      tone: "solved won",
    };
  }
  if (hints.busy.value)
    return solverState.value.phase === "ready"
      ? { title: t("hint.thinking"), text: "" }
      : { title: t("search.loading"), text: t("search.loadingNote") };
  if (hint) return { ...wordHint(hint, board, walk), ...HINT_LOOKS[hint.step] };
  if (play.stuck.value)
    return { title: t("play.stuck"), text: t("play.stuck.note"), icon: CircleX, tone: "unsolvable" };
  if (walk) return { title: left, text: t(made ? "play.rewind" : "play.how") };
  if (isBlank(board)) return { title: t("play.empty"), text: t(`reason.empty.${puzzle}`) };
  return { title: t("play.place"), text: t(play.cursor.value ? "play.cursor" : `play.place.${puzzle}`) };
}

function NextStep() {
  const { play, hints, dialog } = useApp();
  const hint = hints.hint.value;
  if (play.won.value)
    return <Button icon={Sparkles} label={t("play.another")} onClick={() => (dialog.value = "new")} />;
  if (hint?.step === "lost")
    return (
      <Button icon={Rewind} label={t(hint.keep === null ? "hint.lift" : "hint.rewind")} onClick={hints.ask} />
    );
  if (hint?.step === "move" || hint?.step === "start")
    return <Button icon={Route} label={t("hint.route")} onClick={hints.showRoute} />;
  return null;
}

/** Where the game stands. It makes way for an answer of the solver. */
export function PlayCard() {
  const app = useApp();
  const { play, solving, editor } = app;
  if (solving.searching.value) return null;
  if (solving.answer.value)
    return (
      <Button
        icon={Undo2}
        label={t(play.canUndo.value ? "play.back" : "play.try")}
        onClick={solving.dismiss}
      />
    );
  const { title, text, icon, tone = "" } = describe(app);
  const refusal = play.refusal.value;
  return (
    <section class={`card brief ${tone}`} data-testid="play">
      <Headline icon={icon} title={title}>
        {refusal ? <span class="refusal">{t(`refusal.${refusal}.${editor.board.value.puzzle}`)}</span> : text}
      </Headline>
      <NextStep />
    </section>
  );
}

/** How a generated puzzle came about. */
export function Provenance() {
  const made = useApp().generating.made.value;
  if (!made) return null;
  const { seed, asked, difficulty } = made;
  return (
    <p class="provenance">
      {t(`new.made.${difficulty}`, { seed: String(seed) })} {asked !== difficulty && t(`new.missed.${asked}`)}
    </p>
  );
}
