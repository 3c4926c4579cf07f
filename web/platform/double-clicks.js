// The first half of a double click may open or close a dialog, delete a row in one, or go to another screen.
// The second half would then press whatever has come to lie under the pointer.

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 20;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

export function ignoreStraySecondClicks() {
  /** @type {{click: MouseEvent, button: Element | null, inDialog: boolean} | null} */
  let last = null;
  let isStray = false;
  let isMouse = false;

  /** @param {PointerEvent} press */
  function comesAfterChange(press) {
    if (!last || press.timeStamp - last.click.timeStamp > DOUBLE_CLICK_MS) return false;
    const distance = Math.hypot(press.clientX - last.click.clientX, press.clientY - last.click.clientY);
    const hasChanged = last.inDialog !== isDialogOpen() || last.button?.isConnected === false;
    return hasChanged && distance < DOUBLE_CLICK_PIXELS;
  }

  /** @param {PointerEvent} press */
  function onPress(press) {
    isStray = comesAfterChange(press);
    isMouse = press.pointerType === "mouse";
    if (isStray) press.stopPropagation();
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // A key's click has no count.
    if (click.detail === 0) return;
    // A mouse counts its own clicks, where a finger may not.
    if (!isStray || (isMouse && click.detail === 1))
      last = {
        click,
        button: /** @type {Element} */ (click.target).closest("button"),
        inDialog: isDialogOpen(),
      };
    else {
      click.stopPropagation();
      click.preventDefault();
    }
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
