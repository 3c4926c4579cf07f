// A page on file:// can read its neighbours only as classic scripts. So each file that loads late is
// named in a meta tag by the build, and is a script that leaves its content on its own element.

/** A file, or a sandboxed frame, has none, and so may neither fetch nor start a worker from a file. */
export const hasOrigin = () => location.protocol !== "file:" && origin !== "null";

/**
 * @param {string} part
 * @returns {{address: string, size: number}} The size is in bytes, without compression.
 */
export function findPart(part) {
  const tag = document.getElementsByName(`gridwalk-${part}`)[0];
  if (!(tag instanceof HTMLMetaElement)) throw new Error(`The page names no ${part} file.`);
  return { address: tag.content, size: Number(tag.dataset.size) };
}

/**
 * @param {string} address
 * @returns {Promise<any>} What the script left.
 */
export function runScript(address) {
  /** @type {HTMLScriptElement & {payload?: unknown}} */
  const script = document.createElement("script");
  script.src = address;
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = (event) => {
      script.remove();
      const problem = /** @type {Event} */ (event).type === "load" ? "is damaged" : "could not be loaded";
      if (script.payload) resolve(script.payload);
      else reject(new Error(`${address} ${problem}.`));
    };
  });
}

/**
 * What a downloaded script would leave. It is read as JSON, since the policy runs no script from memory.
 * @param {string} address
 * @param {string} source
 */
export function readScript(address, source) {
  try {
    return JSON.parse(source.slice(source.indexOf("{"), source.lastIndexOf("}") + 1));
  } catch (cause) {
    throw new Error(`${address} is damaged.`, { cause });
  }
}

const FRAME_PATIENCE_MS = 500;

/** A timer set in a frame fires after that frame is painted. A hidden tab has no frames. */
export const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, FRAME_PATIENCE_MS);
  });
