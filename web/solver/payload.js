/** @import {PackedFiles} from "./protocol.js" */

/**
 * All that it takes to start a worker.
 * @typedef {{workerSource: string, files: PackedFiles}} Payload
 */

/**
 * Load the two scripts that the build names in index.html: Pyodide, and our own worker and wheel.
 * @returns {Promise<Payload>}
 */
export async function loadPayload() {
  const [runtime, solver] = await Promise.all([loadPart("runtime"), loadPart("solver")]);
  return { workerSource: solver.workerSource, files: { ...runtime.files, ...solver.files } };
}

/**
 * A page on file:// can read its neighbours only as classic scripts, so each part is a script that
 * leaves its content on its own element.
 * @param {"runtime" | "solver"} part
 * @returns {Promise<Payload>}
 */
function loadPart(part) {
  const address = document.querySelector(`meta[name="gridwalk-${part}"]`)?.getAttribute("content");
  if (!address) return Promise.reject(new Error(`The page names no ${part} file.`));

  /** @type {HTMLScriptElement & {payload?: Payload}} */
  const script = document.createElement("script");
  script.src = address;
  document.head.append(script);
  return new Promise((resolve, reject) => {
    script.onload = () => {
      script.remove();
      if (script.payload) resolve(script.payload);
      else reject(new Error(`${address} is damaged.`));
    };
    script.onerror = () => {
      script.remove();
      reject(new Error(`${address} could not be loaded.`));
    };
  });
}
