import { signal } from "@preact/signals";
import { FolderOpen } from "lucide";
import { t, tFor } from "../../locales/index.js";
import { isTouchScreen } from "../../platform/motion.js";
import { perSession, useSession } from "../../session/context.js";
import { Button, TextBox } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { openFile, openText } from "./reading.js";

/** It outlives the dialog, which a stray click can close, and a reload. */
const typedOf = perSession(({ tab }) => {
  const typed = signal(String(tab.get("typed") ?? ""));
  typed.subscribe((text) => tab.setOrDrop("typed", text));
  return typed;
});

export function OpenDialog() {
  const session = useSession();
  const { puzzle } = session.board.value;
  const text = typedOf(session);

  async function submit() {
    if (await openText(session, text.value)) text.value = "";
  }

  return (
    <>
      <TextBox
        label={t("open.label")}
        text={text}
        // A phone's keyboard would cover the saved boards.
        autofocus={!isTouchScreen()}
        placeholder={puzzle.sample.slice(0, 3).join("\n")}
      />
      <small class="legend">
        {tFor(session.board.value, "open.legend")}
        <br />
        {t("open.formats")}
      </small>
      <div class="row">
        <FileButton icon={FolderOpen} label={t("open.file")} onPick={(file) => openFile(session, file)} />
        <Button label={t("open.submit")} kind="primary push" disabled={!text.value.trim()} onClick={submit} />
      </div>
    </>
  );
}
