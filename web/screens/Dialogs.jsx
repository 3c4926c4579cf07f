import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameDialog } from "../features/edit/GameDialog.jsx";
import { FreshDialog } from "../features/generate/Dialog.jsx";
import { HelpDialog } from "../features/help/Dialog.jsx";
import { LastLarge } from "../features/large/Extras.jsx";
import { Library } from "../features/library/Dialog.jsx";
import { OpenDialog } from "../features/open/Dialog.jsx";
import { PackDialog } from "../features/pack/Dialog.jsx";
import { SizeDialog } from "../features/resize/Dialog.jsx";
import { ScreenshotDialog } from "../features/screenshot/Dialog.jsx";
import { ShareDialog } from "../features/share/Dialog.jsx";
import { Publishing } from "../features/share/Publishing.jsx";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import "./dialogs.css";
import { Menu } from "./Menu.jsx";
import { Toasts } from "./Notices.jsx";

/** @type {Record<string, ComponentType<{subject: any}>[]>} */
const DIALOGS = {
  menu: [Menu],
  help: [HelpDialog],
  game: [GameDialog],
  size: [SizeDialog],
  fresh: [FreshDialog],
  open: [OpenDialog, LastLarge, Library],
  share: [ShareDialog],
  pack: [PackDialog, Publishing],
  screenshot: [ScreenshotDialog],
};

/** One native dialog, which holds whichever content the session names. */
export function Dialogs() {
  const { dialog, showDialog } = useSession();
  const { name, subject } = dialog.value ?? {};
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const wasPressed = useRef(false);
  const close = () => showDialog(null);

  useLayoutEffect(() => {
    if (!name) return element.current?.close();
    if (!element.current?.open) element.current?.showModal();
    element.current?.scrollTo(0, 0);
    /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector("[autofocus]"))?.focus();
  }, [name]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a native dialog closes on Esc
    <dialog
      ref={element}
      class={`dialog-${name}`}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.open || !dialog.value || close()}
      // The body fills the dialog, so only the backdrop has the dialog as its target. Closing before the
      // click would hand that to the button beneath, and a drag that ends there is no click on it.
      // A stray tap may not cost the corrections to a screenshot.
      onPointerDown={(event) =>
        (wasPressed.current = event.target === event.currentTarget && name !== "screenshot")
      }
      onClick={(event) => wasPressed.current && event.target === event.currentTarget && close()}
    >
      {name && (
        <div class="dialog-body" key={name}>
          <header class="row">
            <h2 id="dialog-title">{t(`${name}.title`)}</h2>
            <Button icon={X} label={t("close")} text="never" kind="quiet push" onClick={close} />
          </header>
          {DIALOGS[name].map((Part) => (
            <Part key={Part} subject={subject} />
          ))}
          <Toasts />
        </div>
      )}
    </dialog>
  );
}
