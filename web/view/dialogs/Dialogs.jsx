import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../locales/index.js";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { BoardDialog } from "./BoardDialog.jsx";
import { CheckDialog } from "./CheckDialog.jsx";
import { HelpDialog } from "./HelpDialog.jsx";
import { JudgeDialog } from "./JudgeDialog.jsx";
import { NewDialog } from "./NewDialog.jsx";
import { OpenDialog } from "./OpenDialog.jsx";
import { ShareDialog } from "./ShareDialog.jsx";

const CONTENTS = {
  new: NewDialog,
  open: OpenDialog,
  share: ShareDialog,
  board: BoardDialog,
  judge: JudgeDialog,
  check: CheckDialog,
  help: HelpDialog,
};

/** One native dialog, which holds whichever content the app names. */
export function Dialogs() {
  const { dialog } = useApp();
  const name = dialog.value;
  const Content = name && CONTENTS[name];
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const close = () => (dialog.value = null);

  useLayoutEffect(() => {
    if (name) element.current?.showModal();
    else element.current?.close();
  }, [name]);

  return (
    <dialog
      ref={element}
      class={`dialog-${name}`}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.open || close()}
      // The body fills the dialog, so only a press on the backdrop has the dialog as its target.
      onPointerDown={(event) => event.target === event.currentTarget && close()}
    >
      {Content && (
        <div class="dialog-body">
          <header class="row">
            <h2 id="dialog-title">{t(`${name}.title`)}</h2>
            <Button icon={X} label={t("close")} text="never" kind="quiet push" onClick={close} />
          </header>
          <Content />
        </div>
      )}
    </dialog>
  );
}
