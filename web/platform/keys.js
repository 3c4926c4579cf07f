/** @type {Record<string, Direction | undefined>} */
export const ARROWS = { ArrowUp: "U", ArrowRight: "R", ArrowDown: "D", ArrowLeft: "L" };

/** @param {Event} event */
export function inTextField({ target }) {
  return target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");
}

/** @param {KeyboardEvent} event */
export const isPress = ({ key }) => key === "Enter" || key === " ";

/** @param {KeyboardEvent} event */
export const isEnter = (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing;

/** The letter on the key, wherever the layout puts it; in another script, the key's place.
 * @param {KeyboardEvent} event */
export function letterOf({ key, code }) {
  return (/^[^\p{Script=Latin}\P{L}]$/u.test(key) ? code.replace("Key", "") : key).toLowerCase();
}
