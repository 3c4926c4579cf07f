/** @import {Pack} from "../../model/pack.js" */
/** @import {Sheet} from "./printing.js" */
import { Download, Printer, Square } from "lucide";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { encodePack } from "../../model/packing.js";
import { embedCode } from "../../platform/embedding.js";
import { fileName } from "../../platform/naming.js";
import { saveFile, shareable } from "../../platform/sharing.js";
import { useSession } from "../../session/context.js";
import { toNotice } from "../../session/notice.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { makeSheet, printSheet, SHEET_SLOT } from "./printing.js";

/** The shortest limit on a message among the common chat apps. */
const LONGEST_LINK = 2000;

/** @param {{pack: Pack}} props */
export function Publishing({ pack }) {
  const session = useSession();
  const { jobs, notice } = session;
  const code = useMemo(() => encodePack(pack), [pack]);
  const link = shareable(code).text;
  // A phone's print preview reads the page after `print` has returned, so the sheet stays until the dialog goes.
  const takeAway = useRef(() => {});
  useEffect(() => () => takeAway.current(), []);
  useEffect(() => () => jobs.cancel(SHEET_SLOT), [code]);
  const isBusy = jobs.isBusy(SHEET_SLOT);

  /** @param {(sheet: Sheet) => void} use */
  const withSheet = (use) => () =>
    makeSheet(session, code).then(use, (error) => (notice.value = toNotice(error)));

  /** @param {Sheet} sheet */
  function print(sheet) {
    takeAway.current();
    takeAway.current = printSheet(sheet);
  }

  /** @param {string} text @param {string} type @param {string} ending */
  const save = (text, type, ending) =>
    saveFile(new Blob([text, "\n"], { type }), fileName(pack.title, code, ending));

  return (
    <>
      <Offer name="pack.link" text={link} kind="primary" />
      {link.length > LONGEST_LINK && (
        <NoticeText notice={{ tone: "info", key: "pack.long", values: { count: link.length } }} />
      )}
      <div class="row wrap">
        <Button icon={Printer} label={t("pack.print")} disabled={isBusy} onClick={withSheet(print)} />
        <Button
          icon={Download}
          label={t("pack.saveSheet")}
          disabled={isBusy}
          onClick={withSheet(({ html }) => save(html, "text/html", "html"))}
        />
        <Button icon={Download} label={t("pack.saveFile")} onClick={() => save(link, "text/plain", "txt")} />
        {isBusy && <Button icon={Square} label={t("stop")} onClick={() => jobs.cancel(SHEET_SLOT)} />}
      </div>
      {isBusy && <ProgressBar share={null} />}
      <Offer name="embed" text={embedCode(code, pack.title || t("app.name"))} />
    </>
  );
}
