/** @import {Board} from "../../model/board.js" */
/** @import {Route} from "../../model/rules.js" */
/** @import {Notice} from "../../ui/Notice.jsx" */
import { useSignal } from "@preact/signals";
import { Download } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { gameTitle } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { toText } from "../../model/board.js";
import { encodeLink } from "../../model/link.js";
import { MOST_BOARDS } from "../../model/pack.js";
import { embedCode } from "../../platform/embedding.js";
import { fileName } from "../../platform/naming.js";
import { saveFile, shareable } from "../../platform/sharing.js";
import { toWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { toNotice } from "../../session/notice.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { drawPicture } from "./picture.jsx";

/** The board for another program, which the solver writes on request. @param {{board: Board, format: string}} props */
function ForeignFormat({ board, format }) {
  const { jobs } = useSession();
  const name = `share.${format}`;
  const outcome = useSignal(/** @type {{text?: string, drops_start?: boolean, error?: Notice}} */ ({}));
  const { text, drops_start: dropsStart, error } = outcome.value;
  const box = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // It unfolds at the foot of the dialog, often out of sight.
  useEffect(() => {
    if (box.current?.open) box.current.scrollIntoView({ block: "nearest" });
  }, [outcome.value]);

  async function write() {
    outcome.value = {};
    outcome.value = await jobs
      .ask({ op: "convert", board: toWire(board), to: format }, { scope: "dialog", slot: "convert" })
      .catch((cause) => ({ error: toNotice(cause) }));
  }

  return (
    <details ref={box} onToggle={(event) => event.currentTarget.open && write()}>
      <summary>{t(`${name}Export`)}</summary>
      {error && <NoticeText notice={error} />}
      {text ? <Offer name={name} text={text} /> : !error && <ProgressBar share={null} />}
      {dropsStart && <NoticeText notice={{ tone: "info", key: "share.dropsStart" }} />}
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
    const name = `gridwalk-${board.puzzle.name}-${board.rows}x${board.cols}${route ? "-solution" : ""}`;
    failed.value = !picture;
    if (picture) saveFile(picture, fileName(name, encodeLink(board, route?.walk), format));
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

export default function ShareDialog() {
  const {
    board: { value: board },
    game,
    mode,
    activity: { value: activity },
    showDialog,
    desk,
    saved,
  } = useSession();
  const total = saved.lists.get(desk.entry.value.list?.id ?? "")?.codes.length ?? 0;
  const { foreignFormat, judges } = board.puzzle;
  const played = mode.value === "play" && game.isBegun.value ? game.route.value : null;
  const shown =
    activity?.kind === "answer" ? activity.answer : activity?.kind === "study" ? activity.study : null;
  const solution = shown && "route" in shown ? shown.route : played?.complete ? played : null;
  const link = shareable(encodeLink(board));
  return (
    <>
      {total > 0 && total <= MOST_BOARDS && (
        <Button label={t("share.pack")} kind="start" onClick={() => showDialog("pack")} />
      )}
      {link.bare && <NoticeText notice={{ tone: "info", key: "share.bare" }} />}
      <Offer name="share.puzzle" text={link.text} kind="primary" />
      {solution && <Offer name="share.solution" text={shareable(encodeLink(board, solution.walk)).text} />}
      {played && !played.complete && (
        <Offer name="share.game" text={shareable(encodeLink(board, played.walk)).text} />
      )}
      <Offer name="share.text" text={toText(board)} lines={4} />
      <Offer name="embed" text={embedCode(encodeLink(board), gameTitle(board))} />
      <Pictures board={board} solution={solution} />
      {foreignFormat && <ForeignFormat key={link.text} board={board} format={foreignFormat} />}
      <div class="row wrap">
        <Button label={t("newPack.title")} onClick={() => showDialog("newPack")} />
        {judges?.(board) && <Button label={t("judge.title")} onClick={() => showDialog("judge")} />}
      </div>
    </>
  );
}
