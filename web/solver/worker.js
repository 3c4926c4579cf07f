// The worker: it runs the open jobs in turns, a slice at a time, and reads its messages in between.

import { describeError } from "./errors.js";
import { freeze, thaw } from "./freeze.js";
import { hostPrograms } from "./host.js";
import { installGridwalk } from "./install.js";
import { startPyodide, unpackFiles } from "./runtime.js";

/** @import {FromWorker, PackedFiles, Reply, ToWorker} from "./protocol.js" */

/**
 * A proxy of `gridwalk.bridge.Job`.
 * @typedef {{run(seconds: number): string, close(): void, destroy(): void}} Job
 */

const SLICE_SECONDS = 0.02;
const PROGRESS_INTERVAL_MS = 100;

/** @type {{Job(request: string): Job}} */
let bridge;
/** @type {Map<number, {job: Job, reportedAt: number}>} In the order of their turns. */
const queue = new Map();
/** @type {typeof queue} Jobs that keep their state but get no turns. */
const resting = new Map();
// A message to ourselves arrives at once, where a nested setTimeout idles for 4 ms.
const turns = new MessageChannel();
let turnIsScheduled = false;

/** @param {FromWorker} message */
function send(message) {
  self.postMessage(message);
}

/** @param {PackedFiles} packed */
async function install(packed) {
  const files = await unpackFiles(packed);
  performance.mark("unpacked");
  const pyodide = await startPyodide(files);
  performance.mark("booted");
  await installGridwalk(pyodide, files);
  return pyodide;
}

/** @param {() => Promise<import("pyodide").PyodideAPI>} prepare */
async function start(prepare) {
  // The marks are for the browser's profiler, and for the start-up benchmark.
  performance.mark("received");
  const pyodide = await prepare();
  bridge = pyodide.pyimport("gridwalk.bridge");
  performance.mark("installed");
  Object.assign(self, { pyodide }); // For the browser's console, and for tests.
  send({ type: "ready" });
}

/** @param {ToWorker} message */
async function receive(message) {
  switch (message.type) {
    case "start":
      await start(() => install(message.files));
      break;
    case "restore":
      await start(() => thaw(message.frozen));
      break;
    case "host":
      await hostPrograms(message.files);
      break;
    case "snapshot":
      send({ type: "snapshot", frozen: await freeze(message.files) });
      break;
    case "ask":
      queue.set(message.id, { job: bridge.Job(message.request), reportedAt: -Infinity });
      scheduleTurn();
      break;
    case "pause":
      setPaused(message.id, message.paused);
      break;
    case "cancel":
      drop(message.id);
      send({ type: "cancelled", id: message.id });
      break;
  }
}

/** @param {number} id @param {boolean} paused */
function setPaused(id, paused) {
  const [from, to] = paused ? [queue, resting] : [resting, queue];
  const entry = from.get(id);
  if (entry) to.set(id, entry);
  from.delete(id);
  scheduleTurn();
}

function scheduleTurn() {
  if (turnIsScheduled || queue.size === 0) return;
  turnIsScheduled = true;
  turns.port2.postMessage(null);
}

function takeTurn() {
  turnIsScheduled = false;
  if (queue.size === 0) return;
  const [[id, entry]] = queue;
  /** @type {Reply} */
  const reply = JSON.parse(entry.job.run(SLICE_SECONDS));
  if ("progress" in reply) {
    const now = performance.now();
    // These are said only once.
    const { best, proposal, cells } = reply.progress;
    if (best || proposal || cells || now - entry.reportedAt >= PROGRESS_INTERVAL_MS) {
      entry.reportedAt = now;
      send({ type: "reply", id, reply });
    }
    queue.delete(id);
    queue.set(id, entry);
  } else {
    send({ type: "reply", id, reply });
    drop(id);
  }
  scheduleTurn();
}

/** @param {number} id */
function drop(id) {
  const job = (queue.get(id) ?? resting.get(id))?.job;
  queue.delete(id);
  resting.delete(id);
  job?.close();
  job?.destroy();
}

/**
 * The bridge returns every expected error as data. After any other, Python is not to be trusted.
 * @param {unknown} error
 */
function die(error) {
  console.error(error);
  send({ type: "died", detail: describeError(error) });
  self.close();
}

self.onmessage = (event) => receive(event.data).catch(die);
self.onunhandledrejection = (event) => die(event.reason);
turns.port1.onmessage = () => {
  try {
    takeTurn();
  } catch (error) {
    die(error);
  }
};
