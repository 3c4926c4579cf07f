// The parts that the panel's cards share.

/** @import {Glyph} from "./Icon.jsx" */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { Icon } from "./Icon.jsx";

/** A title and a line or two, which screen readers announce.
 * @param {{icon?: Glyph, title: string, children?: ComponentChildren}} props */
export function Headline({ icon, title, children }) {
  // Screen readers announce changes to a live region, but not one that arrives full. So it is written again.
  const arrived = useSignal(false);
  useEffect(() => {
    arrived.value = true;
  }, []);
  return (
    <div class="headline" role="status">
      <h2 key={arrived.value}>
        {icon && <Icon of={icon} />}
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

export function Stopwatch() {
  const seconds = useSignal(0);
  useEffect(() => {
    const began = performance.now();
    const timer = setInterval(() => (seconds.value = Math.floor((performance.now() - began) / 1000)), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="counter" role="timer">
      {t("search.seconds", { count: seconds.value })}
    </span>
  );
}
