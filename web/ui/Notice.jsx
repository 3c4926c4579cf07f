import { CircleAlert, Info, LoaderCircle } from "lucide";
import { hasMessage, t } from "../locales/index.js";
import { Icon } from "./Icon.jsx";

/**
 * Something to tell the user, as data: the view words it.
 * @typedef {object} Notice
 * @property {"busy" | "info" | "error"} tone
 * @property {string} key
 * @property {Record<string, string | number>} [values]
 * @property {string} [fallback]  For a key that the locale lacks.
 * @property {{key: string, run: () => void}} [action]  A button, with the key of its label.
 * @property {number | null} [line]
 * @property {number | null} [column]
 */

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
  return (
    <p class={`notice ${notice.tone}`} role={notice.tone === "error" ? "alert" : "status"}>
      <Icon of={ICONS[notice.tone]} />
      <span>{wordNotice(notice)}</span>
    </p>
  );
}
