import { downloadScript } from "./download.js";
import { afterPaint, findPart, hasOrigin, readScript, runScript } from "./script.js";

/** @import {PackedFiles} from "./protocol.js" */

/** Dispatched on the window once the solver's files are here. */
export const PAYLOAD_LOADED = "gridwalk-payload";

/**
 * Load scripts that the build names in index.html: by default Pyodide, and our own wheel.
 * @param {boolean} afresh Pass the browser's cache by, which may hold a damaged copy.
 * @param {(share: number) => void} onShare Follows a download, a percent at a time. Never called on file://.
 * @returns {Promise<PackedFiles>}
 */
export async function loadPayload(afresh, onShare, names = ["runtime", "solver"]) {
  // Reading them keeps the page busy, and may not delay its first screen.
  await afterPaint();
  const parts = names.map(findPart);
  const total = parts[0].size + parts[1].size;
  let received = 0;
  let percent = 0;

  /** @param {number} bytes */
  function count(bytes) {
    received += bytes;
    const reached = Math.min(100, Math.floor((100 * received) / total));
    if (reached > percent) onShare(reached / 100);
    percent = reached;
  }

  /** @param {{address: string}} part @returns {Promise<{files: PackedFiles}>} */
  async function load({ address }) {
    if (!hasOrigin()) return runScript(address);
    return readScript(address, await downloadScript(address, afresh ? "reload" : "default", count));
  }

  const [first, second] = await Promise.all(parts.map(load));
  return { ...first.files, ...second.files };
}
