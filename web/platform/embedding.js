import { shareable } from "./sharing.js";

/** HTML for a frame in someone's own page. From a file, it names an `embed.html` beside that page. @param {string} code @param {string} title */
export function embedCode(code, title) {
  const { text, bare } = shareable(code);
  const address = bare ? `embed.html#${code}` : new URL(`embed.html#${code}`, text).href;
  /** @param {string} value */
  const quoted = (value) => `"${value.replace(/["&'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
  return `<iframe src=${quoted(address)} title=${quoted(title)} width="640" height="620" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
