import { t } from "../../locales/index.js";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";

/** Shows that the solver is on its way, with the share that has arrived where that is known. */
export function Loading() {
  const state = useApp().solverState.value;
  if (state.phase !== "loading") return null;
  return (
    <div class="loading" data-testid="loading">
      <ProgressBar share={state.share ?? null} />
      <small>{t("loading")}</small>
    </div>
  );
}
