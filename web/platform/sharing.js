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
