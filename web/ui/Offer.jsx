import { useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { CopyButton } from "./CopyButton.jsx";

/** Text with a button that copies it. `name` is the key of its label.
 * @param {{name: string, text: string, lines?: number, kind?: string, disabled?: boolean}} props */
export function Offer({ name, text, lines = 1, kind, disabled }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  return (
    <div class={`field offer ${lines > 1 ? "tall" : ""}`}>
      <label for={name}>{t(name)}</label>
      <textarea
        id={name}
        ref={field}
        readonly
        rows={lines}
        wrap="off"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton
        label={t(`${name}Copy`)}
        text={text}
        kind={kind}
        disabled={disabled}
        select={() => field.current?.focus()}
      />
    </div>
  );
}
