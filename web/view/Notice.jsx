/** @import {Notice} from "../app/notice.js" */
import { CircleAlert, Info, LoaderCircle, X } from "lucide-preact";
import { hasMessage, t } from "../locales/index.js";
import { useApp } from "./context.js";
import { Button } from "./controls.jsx";

const ICONS = { busy: LoaderCircle, info: Info, error: CircleAlert };

/** @param {Notice} notice */
function wordNotice({ key, values, fallback, line, column }) {
  if (fallback && !hasMessage(key)) return fallback;
  const cause = t(key, values);
  if (!line) return cause;
  return column ? t("error.atColumn", { line, column, cause }) : t("error.atLine", { line, cause });
}

/** @param {{notice: Notice}} props */
export function NoticeText({ notice }) {
  const Icon = ICONS[notice.tone];
  return (
    <p class={`notice ${notice.tone}`} role={notice.tone === "error" ? "alert" : "status"}>
      <Icon />
      {wordNotice(notice)}
    </p>
  );
}

/** Floats over the page, so that the board never moves under the pointer. The Open dialog shows notices itself. */
export function Toast() {
  const { notice, dialog, opening } = useApp();
  if (!notice.value || dialog.value === "open") return null;
  return (
    <div class="toast">
      <NoticeText notice={notice.value} />
      <Button icon={X} label={t("dismiss")} text="never" kind="quiet" onClick={opening.dismiss} />
    </div>
  );
}

/** In the panel, since it may last for the whole visit. */
export function StorageWarning() {
  const { storageFault } = useApp();
  if (!storageFault.value) return null;
  return (
    <div class="row warning" data-testid="storage">
      <NoticeText notice={{ tone: "info", key: `storage.${storageFault.value}` }} />
      <Button
        icon={X}
        label={t("dismiss")}
        text="never"
        kind="quiet push"
        onClick={() => (storageFault.value = null)}
      />
    </div>
  );
}
