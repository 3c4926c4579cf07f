import { Plus, RefreshCw, WandSparkles } from "lucide";
import { t, tFor } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { fixingOf } from "./fixing.js";

export function FixButton() {
  const { apply, isReady, removals, cells } = fixingOf(useSession());
  const [icon, key] = removals() > 0 ? [WandSparkles, "fix.change"] : [Plus, "fix.add"];
  return (
    <Button
      icon={icon}
      label={t(key, { count: cells.value.length })}
      disabled={!isReady.value}
      onClick={apply}
    />
  );
}

export function FixNote() {
  const session = useSession();
  const { another, isReady, removals } = fixingOf(session);
  const count = removals();
  return (
    <div class="fix" data-testid="fix">
      <p class="note">{tFor(session.board.value, count > 0 ? "fix.removes" : "fix.note", { count })}</p>
      <Button
        icon={RefreshCw}
        label={t("fix.another")}
        kind="quiet"
        disabled={!isReady.value}
        onClick={another}
      />
      <small role="status">{session.known.value.hasNoOtherFix && t("fix.noOther")}</small>
    </div>
  );
}
