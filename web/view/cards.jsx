// The parts that the panel's cards share.

/** @import {ComponentChildren} from "preact" */
/** @import {Icon} from "./controls.jsx" */
import { t } from "../locales/index.js";

/** A title and a line or two, which screen readers announce. @param {{icon?: Icon, title: string, children?: ComponentChildren}} props */
export function Headline({ icon: Icon, title, children }) {
  return (
    <div class="headline" role="status">
      <h2>
        {Icon && <Icon />}
        {title}
      </h2>
      {children && <p>{children}</p>}
    </div>
  );
}

/** @param {{share: number | null}} props Null when nobody can tell. */
export function ProgressBar({ share }) {
  const percent = share === null ? undefined : Math.floor(share * 100);
  return (
    <div class="progress" role="progressbar" aria-label={t("search.progress")} aria-valuenow={percent}>
      <div style={percent === undefined ? {} : { width: `${percent}%` }} />
    </div>
  );
}
