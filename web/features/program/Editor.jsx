import { useRef } from "preact/hooks";
import { t } from "../../locales/index.js";

/**
 * A text box with line numbers, which a traceback refers to.
 * @param {{text: string, onText: (text: string) => boolean}} props  `onText` says whether it took the text.
 */
export function Editor({ text, onText }) {
  const gutter = useRef(/** @type {HTMLPreElement | null} */ (null));
  const numbers = text.split(/\r\n?|\n/).map((_, at) => at + 1);
  return (
    <div class="code">
      <pre class="gutter" ref={gutter} aria-hidden="true" translate={false}>
        {numbers.join("\n")}
      </pre>
      <textarea
        aria-label={t("program.label")}
        placeholder={t("program.placeholder")}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        value={text}
        onInput={({ currentTarget: box }) => {
          if (!onText(box.value)) box.value = text;
        }}
        onScroll={({ currentTarget: box }) => gutter.current?.scrollTo(0, box.scrollTop)}
      />
    </div>
  );
}
