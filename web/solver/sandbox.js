// The page's side of running someone's program. Whatever the program does ends only its own worker.

/** @import {PackedFiles} from "./protocol.js" */
import { loadPayload } from "./payload.js";
import { findPart, hasOrigin } from "./script.js";
import { firstReply, inlineWorker } from "./spawn.js";

/**
 * @typedef {object} Outcome
 * @property {number | null} status  Null if the program had to be ended.
 * @property {string} output
 * @property {string} errors
 * @property {boolean} has_flooded
 * @property {number} seconds
 * @property {string} [lacking]  What it needed, if that is something that a browser cannot give.
 * @property {boolean} [isSpent]  Whether its worker can run no more.
 */

/** @type {Promise<PackedFiles> | null} */
let files = null;

function loadFiles() {
  // The offline copy saves the library when it is asked for it, but early in a first visit there is none yet.
  const askAgain = () => fetch(findPart("library").address).catch(() => {});
  if (hasOrigin()) navigator.serviceWorker?.addEventListener("controllerchange", askAgain, { once: true });
  return loadPayload(false, () => {}, ["runtime", "library"]);
}

/** @param {string} source  The program. */
export function createSandbox(source) {
  /** @type {Promise<Worker> | null} */
  let started = null;
  /** @type {Worker | undefined} */
  let worker;
  let isClosed = false;

  /** A worker from a data: URL has no origin, so saved work is out of its reach. */
  async function start() {
    files ??= loadFiles();
    files.catch(() => (files = null));
    const [address, loaded] = await Promise.all([inlineWorker(), files]);
    if (isClosed) throw new Error("The sandbox is closed.");
    const spawned = new Worker(address, { type: "module" });
    worker = spawned;
    await firstReply(spawned, { type: "host", files: loaded });
    return spawned;
  }

  function end() {
    worker?.terminate();
    started = null;
  }

  const ready = () => (started ??= start());

  return {
    ready,

    /** @param {{text: string, time_limit: number}} run @returns {Promise<Outcome>} */
    async run({ text, time_limit }) {
      const running = await ready();
      const began = performance.now();
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      const soFar = { output: "", errors: "" };
      /** @type {Partial<Outcome>} */
      const sent = await new Promise((resolve) => {
        timer = setTimeout(() => resolve({ isSpent: true }), 1000 * time_limit);
        running.onmessage = ({ data }) => (data.soFar ? Object.assign(soFar, data.soFar) : resolve(data));
        running.postMessage({ source, text });
      });
      clearTimeout(timer);
      if (sent.isSpent) end();
      const seconds = (performance.now() - began) / 1000;
      return { status: null, has_flooded: false, ...soFar, ...sent, seconds };
    },

    close() {
      isClosed = true;
      end();
    },
  };
}
