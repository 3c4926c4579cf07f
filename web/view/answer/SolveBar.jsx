import { useComputed } from "@preact/signals";
import { LoaderCircle, Route, Square } from "lucide-preact";
import { t } from "../../locales/index.js";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";

/** Solve stays in place during a search, so that it keeps the focus. */
export function SolveBar() {
  const { solving } = useApp();
  const searching = useComputed(() => solving.answer.value?.status === "searching").value;
  return (
    <div class={`row solve-bar ${searching ? "busy" : ""}`}>
      <Button
        icon={searching ? LoaderCircle : Route}
        label={t("solve")}
        kind="primary"
        disabled={searching}
        onClick={solving.solve}
      />
      {searching && <Button icon={Square} label={t("stop")} onClick={solving.stop} />}
    </div>
  );
}
