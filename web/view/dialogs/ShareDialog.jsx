/** @import {Board} from "../../model/board.js" */
/** @import {Route} from "../../model/rules.js" */
import { useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { FOREIGN_FORMATS } from "../../app/exporting.js";
import { saveFile, shareable } from "../../app/sharing.js";
import { t } from "../../locales/index.js";
import { toText } from "../../model/board.js";
import { encodeLink } from "../../model/link.js";
import { drawPicture } from "../board/picture.jsx";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";
import { Offer } from "../Offer.jsx";

function ForeignFormat() {
  const { editor, exporting } = useApp();
  const name = `share.${FOREIGN_FORMATS[editor.board.value.puzzle]}`;
  const written = exporting.written.value;
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // It unfolds at the foot of the dialog, often out of sight.
  useEffect(() => {
    if (box.current?.open) box.current.scrollIntoView({ block: "nearest" });
  }, [written, exporting.busy.value]);
  return (
    <details ref={box} onToggle={(event) => event.currentTarget.open && exporting.write()}>
      <summary>{t(`${name}Export`)}</summary>
      {exporting.error.value && <NoticeText notice={exporting.error.value} />}
      {written ? (
        <Offer name={name} text={written.text} />
      ) : (
        exporting.busy.value && <ProgressBar share={null} />
      )}
      {written?.drops_start && <NoticeText notice={{ tone: "info", key: "share.dropsStart" }} />}
    </details>
  );
}

const FORMATS = /** @type {const} */ (["svg", "png"]);

/** @param {{board: Board, solution: Route | null}} props */
function Pictures({ board, solution }) {
  const solved = useSignal(false);
  const failed = useSignal(false);

  /** @param {"svg" | "png"} format */
  async function save(format) {
    const route = solved.value ? solution : null;
    const picture = await drawPicture(board, route, format).catch(() => null);
    const name = `gridwalk-${board.puzzle}-${board.rows}x${board.cols}${route ? "-solution" : ""}`;
    failed.value = !picture;
    if (picture) saveFile(picture, `${name}.${format}`);
  }

  return (
    <section>
      <h3>{t("picture")}</h3>
      <div class="row wrap">
        {solution && (
          <label class="row check">
            <input type="checkbox" checked={solved.value} onChange={() => (solved.value = !solved.value)} />
            {t("picture.solution")}
          </label>
        )}
        <div class="row">
          {FORMATS.map((format) => (
            <Button
              key={format}
              icon={Download}
              label={t(`picture.${format}`)}
              onClick={() => save(format)}
            />
          ))}
        </div>
        {!solution && <small>{t("picture.unsolved")}</small>}
      </div>
      {failed.value && <NoticeText notice={{ tone: "error", key: "picture.failed" }} />}
    </section>
  );
}

export function ShareDialog() {
  const { editor, solving, play } = useApp();
  const board = editor.board.value;
  const played = editor.mode.value === "play" && play.canUndo.value ? play.route.value : null;
  const solution = solving.solution.value ?? (played?.complete ? played : null);
  const link = shareable(encodeLink(board));
  return (
    <>
      {link.bare && <NoticeText notice={{ tone: "info", key: "share.bare" }} />}
      <Offer name="share.puzzle" text={link.text} kind="primary" />
      {solution && <Offer name="share.solution" text={shareable(encodeLink(board, solution.walk)).text} />}
      {played && !played.complete && (
        <Offer name="share.game" text={shareable(encodeLink(board, played.walk)).text} />
      )}
      <Offer name="share.text" text={toText(board)} lines={4} />
      <Pictures board={board} solution={solution} />
      <ForeignFormat />
    </>
  );
}
