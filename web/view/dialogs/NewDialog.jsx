import { Sparkles, Square } from "lucide-preact";
import { DIFFICULTIES, SEED_DIGITS } from "../../app/generating.js";
import { t } from "../../locales/index.js";
import { MAX_SIDE, PUZZLES } from "../../model/board.js";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button, Choice } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";
import { Gallery } from "./Gallery.jsx";

/** @param {{name: "rows" | "cols" | "seed", label: string, placeholder?: string}} props */
function NumberField({ name, label, placeholder }) {
  const { generating } = useApp();
  return (
    <div class="field">
      <label for={`new-${name}`}>{label}</label>
      <input
        id={`new-${name}`}
        inputMode="numeric"
        autocomplete="off"
        placeholder={placeholder}
        value={generating.recipe.value[name]}
        aria-invalid={generating.faults.value[name]}
        onInput={(event) => generating.adjust({ [name]: event.currentTarget.value.trim() })}
        onKeyDown={(event) => {
          if (event.key === "Enter" && !event.isComposing) generating.generate();
        }}
      />
    </div>
  );
}

export function NewDialog() {
  const { generating, solverState } = useApp();
  const { puzzle, difficulty, fixedStart } = generating.recipe.value;
  const faults = generating.faults.value;
  const busy = generating.busy.value;
  const badSize = faults.rows || faults.cols;
  const working = solverState.value.phase === "ready" ? "new.working" : "search.loading";
  return (
    <>
      <div class="recipe">
        <Choice
          label={t("puzzle")}
          options={PUZZLES.map((value) => ({ value, label: t(`puzzle.${value}`) }))}
          value={puzzle}
          onChoose={(value) => generating.adjust({ puzzle: value })}
        />
        <Choice
          label={t("new.start")}
          options={[true, false].map((value) => ({ value, label: t(value ? "new.fixed" : "new.free") }))}
          value={fixedStart}
          onChoose={(value) => generating.adjust({ fixedStart: value })}
        />
        <Choice
          label={t("new.difficulty")}
          options={DIFFICULTIES.map((value) => ({ value, label: t(`level.${value}`) }))}
          value={difficulty}
          onChoose={(value) => generating.adjust({ difficulty: value })}
        />
      </div>
      <div class="numbers-row">
        <NumberField name="rows" label={t("board.rows")} />
        <NumberField name="cols" label={t("board.cols")} />
        <NumberField name="seed" label={t("new.seed")} placeholder={t("new.random")} />
      </div>
      {badSize && <small role="alert">{t("board.sizeLimit", { limit: MAX_SIDE })}</small>}
      {faults.seed && <small role="alert">{t("new.badSeed", { limit: SEED_DIGITS })}</small>}
      {generating.error.value && <NoticeText notice={generating.error.value} />}
      {busy && <ProgressBar share={generating.settled.value} />}
      <div class="row">
        <small role="status">{t(busy ? working : "new.promise")}</small>
        <Button
          icon={busy ? Square : Sparkles}
          label={t(busy ? "stop" : "new.generate")}
          kind={busy ? "push" : "primary push"}
          disabled={badSize || faults.seed}
          onClick={busy ? generating.stop : generating.generate}
        />
      </div>
      <Gallery />
    </>
  );
}
