import { Sparkles, Square } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { gameName } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { MAX_SIDE } from "../../model/board.js";
import { isEnter } from "../../platform/keys.js";
import { GAMES, sameGame } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button, Choice, TextField } from "../../ui/controls.jsx";
import { DIFFICULTIES, GENERATED, generatingOf, SEED_DIGITS } from "./generating.js";
import "./style.css";

/** @param {{name: "rows" | "cols" | "seed", label: string, placeholder?: string}} props */
function NumberField({ name, label, placeholder }) {
  const generating = generatingOf(useSession());
  return (
    <TextField
      label={label}
      inputMode="numeric"
      placeholder={placeholder}
      value={generating.recipe.value[name]}
      aria-invalid={generating.faults.value[name]}
      onText={(text) => generating.adjust({ [name]: text.trim() })}
      onFocus={(event) => event.currentTarget.select()}
      onKeyDown={(event) => isEnter(event) && generating.generate()}
    />
  );
}

export function FreshDialog() {
  const session = useSession();
  const { solverState, board, place } = session;
  const generating = generatingOf(session);
  useLayoutEffect(() => {
    const { puzzle, start } = board.value;
    if (place.value.screen === "playing" && GENERATED.includes(puzzle))
      generating.adjust({ puzzle, fixedStart: start !== null });
  }, []);
  const { puzzle, difficulty, fixedStart } = generating.recipe.value;
  const games = GAMES.filter((game) => GENERATED.includes(game.puzzle));
  const faults = generating.faults.value;
  const busy = generating.isBusy();
  const badSize = faults.rows || faults.cols;
  const working = solverState.value.phase === "ready" ? "new.working" : "search.loading";
  return (
    <>
      <div class="recipe">
        <Choice
          label={t("game")}
          options={games.map((value) => ({ value, label: gameName(value) }))}
          value={games.find((game) => sameGame(game, { puzzle, start: fixedStart }))}
          onChoose={(game) =>
            game && generating.adjust({ puzzle: game.puzzle, fixedStart: Boolean(game.start) })
          }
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
      {/* Stop has a place of its own, and nothing moves, so that a double click on Generate does no harm. */}
      <div class="row generate">
        {busy && <Button icon={Square} label={t("stop")} onClick={generating.stop} />}
        <div>
          <small role="status">{t(busy ? working : "new.promise")}</small>
          {busy && <ProgressBar share={generating.settled.value} />}
        </div>
        <Button
          icon={Sparkles}
          label={t("new.generate")}
          kind="primary"
          disabled={busy || badSize || faults.seed}
          onClick={generating.generate}
        />
      </div>
    </>
  );
}
