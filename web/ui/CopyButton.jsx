import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../locales/index.js";
import { copyText } from "../platform/sharing.js";
import { Button } from "./controls.jsx";

const CONFIRMATION_MS = 2000;

/**
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.text
 * @param {string} [props.kind]
 * @param {boolean} [props.disabled]
 * @param {() => void} props.select  Selects the text on the page, for when the clipboard is refused.
 */
export function CopyButton({ label, text, kind, disabled, select }) {
  const outcome = useSignal(/** @type {"done" | "refused" | null} */ (null));
  const done = outcome.value === "done";

  useEffect(() => {
    if (!done) return;
    const timer = setTimeout(() => (outcome.value = null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [done]);

  async function copy() {
    outcome.value = (await copyText(text)) ? "done" : "refused";
    if (outcome.value === "refused") select();
  }

  return (
    <div class="row copy">
      <Button icon={done ? Check : Copy} label={label} kind={kind} disabled={disabled} onClick={copy} />
      <output class={outcome.value ?? ""}>{outcome.value && t(`copy.${outcome.value}`)}</output>
    </div>
  );
}
