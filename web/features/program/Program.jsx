import { FolderOpen, Square } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Button } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { Editor } from "./Editor.jsx";
import "./style.css";
import { testingOf } from "./testing.js";
import { Verdict } from "./Verdict.jsx";

/** The editor and its verdict, which take the places of a screen's board and panel. */
export function TestProgram() {
  const session = useSession();
  const { puzzle } = session.board.value;
  const testing = testingOf(session);
  const text = session.saved.programs.get(puzzle.name);
  const test = testing.test.value?.puzzle === puzzle ? testing.test.value : null;
  const isBusy = testing.isBusy.value;
  const command = `gridwalk stress ${puzzle.name} -- ./a.out`;
  useEffect(() => testing.stop, [puzzle]);
  const panel = useRef(/** @type {HTMLDivElement | null} */ (null));
  // On a phone the verdict is below the editor.
  useEffect(() => void (test && !isBusy && panel.current?.scrollIntoView({ block: "nearest" })), [isBusy]);
  return (
    <>
      <div class="program field">
        <Editor text={text} onText={(next) => testing.write(puzzle, next)} />
        <div class="row">
          <Button
            label={t("program.test")}
            kind="primary"
            disabled={isBusy || !text.trim()}
            onClick={() => testing.begin(puzzle, false)}
          />
          <FileButton
            icon={FolderOpen}
            label={t("open.file")}
            kind="quiet"
            text="wide"
            onPick={testing.open}
          />
          {isBusy && <Button icon={Square} label={t("stop")} kind="push" onClick={testing.stop} />}
        </div>
      </div>
      <div class="panel" ref={panel}>
        {test && !isBusy && test.source !== text && <small>{t("program.stale")}</small>}
        {test ? <Verdict test={test} /> : <p>{t("program.intro")}</p>}
        <small>{t("program.others")}</small>
        <div class="row command">
          <code translate={false}>{command}</code>
          <CopyButton label={t("program.copyCommand")} text={command} isIcon />
        </div>
      </div>
    </>
  );
}
