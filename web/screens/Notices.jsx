import { signal } from "@preact/signals";
import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { perSession, useSession } from "../session/context.js";
import { Button, IconButton } from "../ui/controls.jsx";
import { NoticeText } from "../ui/Notice.jsx";

/** The trouble with storage that has been dismissed. It may last for the whole visit. */
const dismissedOf = perSession(() => signal(/** @type {string | null} */ (null)));

/** @param {{onClick: () => unknown}} props */
const Dismiss = ({ onClick }) => <IconButton icon={X} label={t("dismiss")} onClick={onClick} />;

/** They float, so that nothing moves under the pointer. In a dialog, unsaved work is always mentioned. */
export function Toasts() {
  const session = useSession();
  const { notices, saved, dialog, dismiss } = session;
  const [notice, dismissed] = [notices.shown.value, dismissedOf(session)];
  const fault = session.isEmbedded ? null : (saved.fault.value ?? (saved.isDamaged ? "damaged" : null));
  const isPinned = dialog.value && saved.fault.value;
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!fault) dismissed.value = null;
  }, [fault]);
  // At once, and in place of the button that has gone: on Close, Enter would end the dialog.
  useLayoutEffect(() => {
    if (notice?.action && dialog.value) box.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [notice]);
  return (
    <div class="toasts" ref={box}>
      {notice && (
        <div class="toast">
          <NoticeText notice={notice} />
          {notice.action && <Button label={t(notice.action.key)} onClick={notice.action.run} />}
          <Dismiss onClick={dismiss} />
        </div>
      )}
      {fault && (isPinned || dismissed.value !== fault) && (
        <div class="toast" data-testid="storage">
          <NoticeText notice={{ tone: "info", key: `storage.${fault}` }} />
          {!isPinned && <Dismiss onClick={() => (dismissed.value = fault)} />}
        </div>
      )}
    </div>
  );
}
