// A browser that translates the page replaces its text nodes, and Preact would go on changing the old ones.
// So each run of text gets an element of its own, which is made afresh whenever the text changes.

import { h, options } from "preact";

const WRAPPER = "x-text";
/** These hold text alone, or are drawn. */
const UNWRAPPED = new Set([WRAPPER, "textarea", "option", "text", "title"]);

/** @param {unknown} child */
const isText = (child) => typeof child === "string" || typeof child === "number";

/** Adjacent pieces make one sentence. Each keeps its place, so that the elements among them keep theirs.
 * @param {unknown[]} children */
function wrapped(children) {
  return children.map((child, at) => {
    if (!isText(child)) return child;
    if (isText(children[at - 1])) return null;
    const end = children.findIndex((each, index) => index > at && !isText(each));
    const text = children.slice(at, end < 0 ? undefined : end).join("");
    return text.trim() ? h(WRAPPER, { key: `${at} ${text}` }, text) : text || null;
  });
}

export function surviveTranslation() {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const children = [vnode.props.children].flat();
    if (typeof vnode.type === "string" && !UNWRAPPED.has(vnode.type) && children.some(isText))
      vnode.props.children = /** @type {any} */ (wrapped(children));
    next?.(vnode);
  };
}
