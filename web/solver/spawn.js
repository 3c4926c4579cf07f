import { afterPaint, findPart, hasOrigin, runScript } from "./script.js";

/** @type {Promise<string> | null} Kept, so that replacing a worker needs no network. */
let inlineAddress = null;

/** Starts the worker's script. Pyodide needs it to be a module. */
export async function spawnWorker() {
  const { address } = findPart("worker");
  if (hasOrigin()) return new Worker(address, { type: "module" });
  // From disk, Chromium starts a module worker only from a data: URL, which keeps the page busy a while.
  inlineAddress ??= afterPaint()
    .then(() => runScript(address))
    .then((source) => `data:text/javascript,${source.replace(/[%#\t\n\r]/g, encodeURIComponent)}`);
  inlineAddress.catch(() => (inlineAddress = null));
  return new Worker(await inlineAddress, { type: "module" });
}
