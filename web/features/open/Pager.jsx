import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Stepper } from "../../ui/Stepper.jsx";

/** @param {{children?: ComponentChildren}} props */
export function Pager({ children }) {
  const { list, turn, isDrawing } = useSession();
  if (!list.value) return null;
  if (list.value.slots.length === 1 && !children) return null;
  const { at, slots, name, author, isPack } = list.value;
  return (
    <div class="listing">
      {(name || author) && (
        <p data-testid="credits">
          <b dir="auto">{name}</b> <small dir="auto">{author}</small>
        </p>
      )}
      <Stepper subject="pager" testId="pager" at={at} total={slots.length} onTurn={turn}>
        {children}
      </Stepper>
      {!isPack && isDrawing.value && <small>{t("pager.copy")}</small>}
    </div>
  );
}
