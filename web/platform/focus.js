/** In order of preference. Clear is not among them, since Enter may be pressed once too often. */
const HEIRS = [
  "dialog .toast button",
  ".card button",
  ".main-actions button",
  ".stage",
  "dialog button",
  "main button",
];

/** When the focused button leaves the page, hands the focus to the nearest one.
 * @param {HTMLElement} root */
export function keepFocus(root) {
  /** The element last focused, and its ancestors.
   * @type {Element[]} */
  let lineage = [];

  root.addEventListener("focusin", (event) => {
    lineage = event.composedPath().filter((each) => each instanceof Element);
  });

  new MutationObserver(() => {
    if (lineage[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const homes = lineage.filter((each) => each.isConnected);
    const heir = homes
      .flatMap((home) => HEIRS.flatMap((each) => [...home.querySelectorAll(each)]))
      .find((each) => !each.closest("details:not([open])"));
    // On a phone the card lies below the board, which must not move under a finger.
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
