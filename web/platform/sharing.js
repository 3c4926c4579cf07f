import { crc32 } from "../model/link.js";

/** Where a link code can be opened; "" for a file, whose address works on no other computer. */
function siteAddress() {
  if (SITE_URL) return SITE_URL;
  return location.protocol === "file:" ? "" : location.origin + location.pathname;
}

/** @param {string} code @returns {{text: string, bare: boolean}} */
export function shareable(code) {
  const site = siteAddress();
  return { text: site ? `${site}#${code}` : code, bare: !site };
}

/** @param {string} text @returns {Promise<boolean>} false when the browser refuses */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

const LONGEST_STEM = 40;

/**
 * A name that any system takes, and that another content does not get.
 * @param {string} stem  Anyone's text. @param {string} content @param {string} ending
 */
export function fileName(stem, content, ending) {
  const words = stem.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["gridwalk"];
  return `${[...words.join("-")].slice(0, LONGEST_STEM).join("")}-${crc32(content).toString(36)}.${ending}`;
}

/** HTML for a frame in someone's own page. From a file, it names an `embed.html` beside that page.
 * @param {string} code @param {string} title */
export function embedCode(code, title) {
  const { text, bare } = shareable(code);
  const address = bare ? `embed.html#${code}` : new URL(`embed.html#${code}`, text).href;
  /** @param {string} value */
  const quoted = (value) => `"${value.replace(/["&'<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
  return `<iframe src=${quoted(address)} title=${quoted(title)} width="640" height="620" style="max-width:100%;border:0" loading="lazy"></iframe>`;
}
