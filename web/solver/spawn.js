/** @import {FromWorker, ToWorker} from "./protocol.js" */
import { afterPaint, findPart, hasOrigin, runScript } from "./script.js";

/** A sandboxed frame may not even ask. */
export const hasOfflineCopy = () => hasOrigin() && Boolean(navigator.serviceWorker?.controller);

/** @type {Promise<string> | null} */
let inlineAddress = null;

/** The worker's whole script as a data: URL. It is kept, so that a later worker needs no network. */
export function inlineWorker() {
  inlineAddress ??= afterPaint()
    .then(() => runScript(findPart("worker").address))
    .then((source) => `data:text/javascript,${source.replace(/[%#\t\n\r]/g, encodeURIComponent)}`);
  inlineAddress.catch(() => (inlineAddress = null));
  return inlineAddress;
}

/**
 * Starts the worker's script, which Pyodide needs to be a module. From its file that is quicker, but takes an
 * origin, and a network or an offline copy.
 * @param {boolean} [mayBeOffline]
 */
export async function spawnWorker(mayBeOffline = false) {
  const isInReach = mayBeOffline ? hasOfflineCopy() : hasOrigin();
  return new Worker(isInReach ? findPart("worker").address : await inlineWorker(), { type: "module" });
}

/**
 * Gives a new worker its one task, and waits for its reply.
 * @param {Worker} worker @param {ToWorker} message @returns {Promise<FromWorker>}
 */
export function firstReply(worker, message) {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => (data.type === "died" ? reject(new Error(data.detail)) : resolve(data));
    worker.onerror = (event) => reject(event.preventDefault());
    worker.postMessage(message);
  });
}
