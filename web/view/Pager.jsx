import { ChevronLeft, ChevronRight } from "lucide-preact";
import { t } from "../locales/index.js";
import { useApp } from "./context.js";
import { Button } from "./controls.jsx";

/** Steps through the boards of one input. */
export function Pager() {
  const { collection, dialog } = useApp();
  const at = collection.at.value;
  const total = collection.boards.value.length;
  if (at === undefined) return null;
  /** @param {number} steps */
  const turn = (steps) => collection.show((at + steps + total) % total);
  return (
    <div class="row pager" data-testid="pager">
      <Button
        icon={ChevronLeft}
        label={t("pager.previous")}
        text="never"
        kind="quiet"
        onClick={() => turn(-1)}
      />
      <span role="status">{t("pager.place", { number: at + 1, total })}</span>
      <Button icon={ChevronRight} label={t("pager.next")} text="never" kind="quiet" onClick={() => turn(1)} />
      <Button label={t("judge.title")} kind="push" onClick={() => (dialog.value = "judge")} />
    </div>
  );
}
