// The ways to hand over a pack, or one board as a pack of one.

/** @import {Pack} from "../../model/pack.js" */
import { Download, Printer, Square } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { gameName } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { encodePack } from "../../model/pack.js";
import { letterOf } from "../../platform/keys.js";
import { embedCode, fileName, saveFile, shareable } from "../../platform/sharing.js";
import { boardOf } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { makeSheet, printSheet, SHEET_SLOT } from "./printing.js";

/** The shortest limit on a message among the common chat apps. */
const LONGEST_LINK = 2000;

/** @param {Pack} pack @param {string} text @param {string} type @param {string} ending */
const save = (pack, text, type, ending) =>
  saveFile(new Blob([text, "\n"], { type }), fileName(pack.title, text, ending));

/** @param {{pack: Pack, name: string}} props  `name` is the key of its label. */
export function MainLink({ pack, name }) {
  const { text, bare } = shareable(encodePack(pack));
  const isLong = text.length > LONGEST_LINK;
  return (
    <>
      <Offer name={name} text={text} kind="primary" />
      {bare && <NoticeText notice={{ tone: "info", key: "share.bare" }} />}
      {isLong && <NoticeText notice={{ tone: "info", key: "share.long", values: { count: text.length } }} />}
      {(isLong || pack.boards.length > 1) && (
        <Button
          icon={Download}
          label={t("share.saveFile")}
          kind="start"
          onClick={() => save(pack, text, "text/plain", "txt")}
        />
      )}
    </>
  );
}

/** @param {{pack: Pack}} props */
export function PaperButtons({ pack }) {
  const session = useSession();
  const { jobs, notices } = session;
  const stop = () => jobs.cancel(SHEET_SLOT);
  useLayoutEffect(() => stop, [encodePack(pack)]);
  // Ctrl+P prints what the dialog offers, and not the board behind it.
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKeyDown(event) {
      if (!(event.ctrlKey || event.metaKey) || letterOf(event) !== "p") return;
      event.preventDefault();
      event.stopPropagation();
      printSheet(session, pack);
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  });
  const isBusy = jobs.isBusy(SHEET_SLOT);
  const saveSheet = () =>
    makeSheet(session, pack).then(({ html }) => save(pack, html, "text/html", "html"), notices.report);
  return (
    <>
      <Button
        icon={Printer}
        label={t("share.print")}
        disabled={isBusy}
        onClick={() => printSheet(session, pack)}
      />
      <Button icon={Download} label={t("share.saveSheet")} disabled={isBusy} onClick={saveSheet} />
      {isBusy && <Button icon={Square} label={t("stop")} onClick={stop} />}
    </>
  );
}

/** @param {{pack: Pack}} props */
export function EmbedOffer({ pack }) {
  const code = encodePack(pack);
  return (
    <>
      <Offer name="embed" text={embedCode(code, pack.title || gameName(pack.boards[0]))} />
      {shareable(code).bare && <small>{t("embed.bare")}</small>}
    </>
  );
}

/** At the foot of a pack's dialog. It is read from the pack's document, as the list above it is.
 * @param {{subject: string}} props */
export function Publishing({ subject: key }) {
  const { codes = [], name = "", author = "" } = useSession().saved.lists.get(key) ?? {};
  const pack = { boards: codes.flatMap((code) => boardOf(code) ?? []), title: name, author };
  if (pack.boards.length < codes.length)
    return <NoticeText notice={{ tone: "info", key: "pack.unshareable" }} />;
  if (codes.length === 0) return null;
  return (
    <>
      <MainLink pack={pack} name="pack.link" />
      <div class="row wrap">
        <PaperButtons pack={pack} />
      </div>
      <EmbedOffer pack={pack} />
    </>
  );
}
