import { useRef } from "preact/hooks";
import { shareable } from "../../app/sharing.js";
import { t } from "../../locales/index.js";
import { toText } from "../../model/board.js";
import { encodeLink } from "../../model/link.js";
import { CopyButton } from "../CopyButton.jsx";
import { useApp } from "../context.js";
import { NoticeText } from "../Notice.jsx";

/** @param {{name: string, text: string, lines?: number, kind?: string}} props */
function Offer({ name, text, lines = 1, kind }) {
  const field = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const id = `share-${name}`;
  return (
    <div class="field offer">
      <label for={id}>{t(`share.${name}`)}</label>
      <textarea
        id={id}
        ref={field}
        readonly
        rows={lines}
        wrap="off"
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton
        label={t(`share.${name}Copy`)}
        text={text}
        kind={kind}
        select={() => field.current?.focus()}
      />
    </div>
  );
}

export function ShareDialog() {
  const { editor, solving } = useApp();
  const board = editor.board.value;
  const walk = solving.solution.value?.walk;
  const link = shareable(encodeLink(board));
  return (
    <>
      {link.bare && <NoticeText notice={{ tone: "info", key: "share.bare" }} />}
      <Offer name="puzzle" text={link.text} kind="primary" />
      {walk && <Offer name="solution" text={shareable(encodeLink(board, walk)).text} />}
      <Offer name="text" text={toText(board)} lines={4} />
    </>
  );
}
