import { signal } from "@preact/signals";
import { FolderOpen } from "lucide";
import { t, tFor } from "../../locales/index.js";
import { perSession, useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { openFile, openText } from "./reading.js";

/** It outlives the dialog, which a stray click can close, and a reload. */
const typedOf = perSession(({ tab }) => {
  const typed = signal(String(tab.get("typed") ?? ""));
  typed.subscribe((text) => tab.setOrDrop("typed", text));
  return typed;
});

export default function OpenDialog() {
  const session = useSession();
  const { puzzle } = session.board.value;
  const text = typedOf(session);

  /** Reading may wait for the solver, and by then another dialog may be up. */
  function close() {
    if (session.dialog.value === "open") session.showDialog(null);
  }

  async function submit() {
    if (!(await openText(session, text.value))) return;
    text.value = "";
    close();
  }

  return (
    <>
      <div class="field">
        <label for="board-text">{t("open.label")}</label>
        <textarea
          id="board-text"
          rows={4}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          // A phone's keyboard would cover the saved boards.
          autofocus={matchMedia("(pointer: fine)").matches}
          placeholder={puzzle.sample.slice(0, 4).join("\n")}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <small class="legend">{tFor(puzzle, "open.legend")}</small>
        <small>{t("open.formats")}</small>
      </div>
      <div class="row">
        <FileButton
          icon={FolderOpen}
          label={t("open.file")}
          onPick={async (file) => (await openFile(session, file)) && close()}
        />
        <Button label={t("open.submit")} kind="primary push" disabled={!text.value.trim()} onClick={submit} />
      </div>
    </>
  );
}
