import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { copyText } from "../platform/sharing.js";
import { Button } from "./controls.jsx";

const CONFIRMATION_MS = 2000;

/** @param {HTMLTextAreaElement | null} box */
function selectAll(box) {
  box?.focus();
  box?.select();
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.text
 * @param {string} [props.kind]
 * @param {boolean} [props.disabled]
 * @param {boolean} [props.isIcon]
 * @param {() => void} [props.select]  Selects the text on the page, for when the clipboard is refused. Without it, the text is shown.
 */
export function CopyButton({ label, text, kind, disabled, isIcon, select }) {
  const outcome = useSignal(/** @type {"done" | "refused" | null} */ (null));
  const done = outcome.value === "done";

  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(() => (outcome.value = null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [done]);

  async function copy() {
    outcome.value = (await copyText(text)) ? "done" : "refused";
    if (outcome.value === "refused") select?.();
  }

  return (
    <>
      <Button
        icon={done ? Check : Copy}
        label={label}
        kind={isIcon ? "quiet" : kind}
        text={isIcon ? "never" : "always"}
        disabled={disabled}
        onClick={copy}
      />
      <output class={outcome.value === "refused" ? "refused" : "unseen"}>
        {outcome.value && t(`copy.${outcome.value}`)}
      </output>
      {outcome.value === "refused" && !select && (
        <textarea class="refused" readonly aria-label={label} value={text} ref={selectAll} />
      )}
    </>
  );
}
