/** @import {List} from "../../session/saved/lists.js" */
/** @import {Notice} from "../../ui/Notice.jsx" */
import { useSignal } from "@preact/signals";
import { Download, Layers, Plus } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { toText } from "../../model/board.js";
import { codeOf, encodeLink } from "../../model/link.js";
import { MOST_BOARDS, toLine } from "../../model/pack.js";
import { canReadCanvas } from "../../platform/canvas.js";
import { fileName, saveFile, shareable } from "../../platform/sharing.js";
import { toWire } from "../../puzzles/index.js";
import { solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { toNotice } from "../../session/notices.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button, TextField } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { drawImage } from "./image.jsx";
import { EmbedOffer, MainLink, PaperButtons } from "./Publishing.jsx";
import { packOfOne } from "./printing.js";

/** The board for another program, which the solver writes on request.
 * @param {{board: Board, format: string}} props */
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
function Images({ board, solution }) {
  const { notices } = useSession();
  const solved = useSignal(false);

  /** @param {"svg" | "png"} format */
  async function save(format) {
    if (format === "png" && !canReadCanvas()) return notices.show({ tone: "error", key: "canvas.png" });
    const route = solved.value ? solution : null;
    const image = await drawImage(board, route, format).catch(() => null);
    const name = `gridwalk-${board.puzzle.name}-${board.rows}x${board.cols}${route ? "-solution" : ""}`;
    if (image) saveFile(image, fileName(name, encodeLink(board, route?.walk), format));
    else notices.show({ tone: "error", key: "image.failed" });
  }

  return (
    <>
      {FORMATS.map((format) => (
        <Button key={format} icon={Download} label={t(`image.${format}`)} onClick={() => save(format)} />
      ))}
      {solution && (
        <label class="row check">
          <input type="checkbox" checked={solved.value} onChange={() => (solved.value = !solved.value)} />
          {t("image.solution")}
        </label>
      )}
    </>
  );
}

const MOST_PACKS_OFFERED = 3;

/** The whole list that the board is in, or else the packs that it could join. */
function Packs() {
  const { saved, list, board, showDialog } = useSession();
  const { lists } = saved;
  const code = codeOf(board.value);
  const { key, isPack, codes = [], name } = list.value ?? {};
  if (key && codes.length > 0 && codes.length <= MOST_BOARDS) {
    const open = () => showDialog("pack", isPack ? key : lists.keepPack({ codes, name }));
    return <Button icon={Layers} label={t("share.pack")} onClick={open} />;
  }

  /** @param {List} pack */
  function join(pack) {
    if (!pack.codes.includes(code)) lists.append(pack.key, code);
    showDialog("pack", pack.key);
  }

  const packs = lists.packs().filter((pack) => pack.codes.length < MOST_BOARDS);
  return (
    <>
      {packs.slice(0, MOST_PACKS_OFFERED).map((pack) => (
        <Button
          key={pack.key}
          icon={Plus}
          kind="clipped"
          label={t("share.addTo", { name: pack.name ?? t("pack.count", { count: pack.codes.length }) })}
          onClick={() => join(pack)}
        />
      ))}
      <Button
        icon={Layers}
        label={t("pack.new")}
        onClick={() => showDialog("pack", lists.keepPack({ codes: [code] }))}
      />
    </>
  );
}

export function ShareDialog() {
  const session = useSession();
  const { game, place, activity } = session;
  const board = session.board.value;
  const title = useSignal(packOfOne(session).title);
  const pack = { ...packOfOne(session), title: title.value };
  const played = place.value.screen === "playing" && game.isBegun.value ? game.route.value : null;
  const solution = solutionIn(activity.value) ?? (played?.complete ? played : null);
  const { foreignFormat } = board.puzzle;
  return (
    <>
      <MainLink pack={pack} name="share.puzzle" />
      {solution && <Offer name="share.solution" text={shareable(encodeLink(board, solution.walk)).text} />}
      {played && !played.complete && (
        <Offer name="share.game" text={shareable(encodeLink(board, played.walk)).text} />
      )}
      <div class="row wrap">
        <Packs />
      </div>
      <hr />
      <TextField label={t("pack.name")} value={title.value} onText={(text) => (title.value = toLine(text))} />
      <div class="row wrap">
        <PaperButtons pack={pack} />
        <Images board={board} solution={solution} />
      </div>
      <hr />
      <Offer name="share.text" text={toText(board)} lines={3} />
      <EmbedOffer pack={pack} />
      {foreignFormat && <ForeignFormat key={codeOf(board)} board={board} format={foreignFormat} />}
    </>
  );
}
