/** @import {ComponentType} from "preact" */
/** @import {DialogName} from "../session/session.js" */
import { useSignal } from "@preact/signals";
import { X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WatchButton } from "../features/watch/trigger.jsx";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { NoticeText } from "../ui/Notice.jsx";
import "./dialogs.css";
import { loadLevels } from "./levels.jsx";
import { UndoButtons } from "./Toolbar.jsx";

const loadPack = () => [import("../features/pack/Dialog.jsx")];

/** The features in each dialog, which load when it first opens. @type {Record<DialogName, () => Promise<{default: ComponentType<{}>}>[]>} */
const PARTS = {
  new: () => [loadLevels(), import("../features/generate/Dialog.jsx")],
  open: () => [
    import("../features/open/Dialog.jsx"),
    import("../features/large/Workspace.jsx"),
    import("../features/library/Dialog.jsx"),
  ],
  share: () => [import("../features/share/Dialog.jsx")],
  board: () => [import("../features/resize/Dialog.jsx")],
  judge: () => [import("../features/judge/Dialog.jsx")],
  check: () => [import("../features/check/Dialog.jsx")],
  pack: loadPack,
  newPack: loadPack,
  picture: () => [import("../features/picture/Dialog.jsx")],
  help: () => [import("../features/help/Dialog.jsx"), Promise.resolve({ default: WatchButton })],
};

/** One native dialog, which holds whichever content the session names. */
export function Dialogs() {
  const { dialog, notice, showDialog, load } = useSession();
  const name = dialog.value;
  const loaded = useSignal(/** @type {Partial<Record<DialogName, ComponentType<{}>[]>>} */ ({}));
  const parts = name && loaded.value[name];
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const wasPressed = useRef(false);
  const close = () => showDialog(null);

  /** @param {DialogName} wanted */
  async function loadParts(wanted) {
    const modules = await load(Promise.all(PARTS[wanted]()));
    if (modules) loaded.value = { ...loaded.value, [wanted]: modules.map((module) => module.default) };
    else if (dialog.value === wanted) {
      const failure = notice.value;
      close();
      notice.value = failure;
    }
  }

  // It opens at once, so that nothing behind it is pressed while its parts are on their way.
  useLayoutEffect(() => {
    if (name && !parts) loadParts(name);
    if (!name) return element.current?.close();
    if (!element.current?.open) element.current?.showModal();
    /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector("[autofocus]"))?.focus();
  }, [name, parts]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a native dialog closes on Esc
    <dialog
      ref={element}
      class={`dialog-${name}`}
      aria-labelledby="dialog-title"
      onClose={(event) => event.currentTarget.open || !dialog.value || close()}
      // The body fills the dialog, so only the backdrop has the dialog as its target. Closing before the
      // click would hand that to the button beneath, and a drag that ends there is no click on it.
      // A slip may not cost the corrections to a picture.
      onPointerDown={(event) =>
        (wasPressed.current = event.target === event.currentTarget && name !== "picture")
      }
      onClick={(event) => wasPressed.current && event.target === event.currentTarget && close()}
    >
      {name && (
        <div class="dialog-body">
          <header class="row">
            <h2 id="dialog-title">{t(`${name}.title`)}</h2>
            <div class="row push">
              {name === "board" && <UndoButtons />}
              <Button icon={X} label={t("close")} text="never" kind="quiet" onClick={close} />
            </div>
          </header>
          {notice.value && <NoticeText notice={notice.value} />}
          {parts ? (
            parts.map((Part) => <Part key={Part} />)
          ) : (
            <NoticeText notice={{ tone: "busy", key: "part.loading" }} />
          )}
        </div>
      )}
    </dialog>
  );
}
