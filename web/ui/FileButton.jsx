/** @import {Glyph} from "./Icon.jsx" */
import { useRef } from "preact/hooks";
import { Button } from "./controls.jsx";

/** @param {{label: string, icon: Glyph, accept?: string, kind?: string, text?: "wide", onPick: (file: File) => unknown}} props */
export function FileButton({ accept, onPick, ...look }) {
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** @param {HTMLInputElement} input */
  function pick(input) {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (file) onPick(file);
  }

  return (
    <>
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => pick(event.currentTarget)}
      />
      <Button {...look} onClick={() => picker.current?.click()} />
    </>
  );
}
