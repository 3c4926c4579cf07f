import { useSignal } from "@preact/signals";
import { X } from "lucide";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { NoticeText } from "../ui/Notice.jsx";

/** Floats over the page, so that the board never moves under the pointer. An open dialog shows it instead. */
export function Toast() {
  const { notice, dialog, dismiss } = useSession();
  if (!notice.value || dialog.value) return null;
  return (
    <div class="toast">
      <NoticeText notice={notice.value} />
      <Button icon={X} label={t("dismiss")} text="never" kind="quiet" onClick={dismiss} />
    </div>
  );
}

/** In the panel, since it may last for the whole visit. Each fault is said once, so that it can be dismissed. */
export function StorageWarning() {
  const { store, isDamaged } = useSession().saved;
  const fault = store.fault.value ?? (isDamaged.value ? "damaged" : null);
  const dismissed = useSignal(/** @type {string | null} */ (null));
  if (!fault) dismissed.value = null;
  if (!fault || dismissed.value === fault) return null;
  return (
    <div class="row warning" data-testid="storage">
      <NoticeText notice={{ tone: "info", key: `storage.${fault}` }} />
      <Button
        icon={X}
        label={t("dismiss")}
        text="never"
        kind="quiet push"
        onClick={() => (dismissed.value = fault)}
      />
    </div>
  );
}
