// The page's side of the solver: it keeps one worker alive, and turns its messages into promises.

import { describeError, RequestError, SolverFailure } from "./errors.js";
import { deviceLimits } from "./memory.js";
import { loadPayload, PAYLOAD_LOADED } from "./payload.js";
import { findPart } from "./script.js";
import { dropSnapshot, findSnapshot, makeSnapshot } from "./snapshot.js";
import { hasOfflineCopy, inlineWorker, spawnWorker } from "./spawn.js";

/** @import {ReadonlySignal} from "@preact/signals" */
/** @import {FromWorker, PackedFiles, Reply, ToWorker} from "./protocol.js" */

/** @typedef {import("./protocol.js").Request} Request */
/** @typedef {import("./protocol.js").Progress} Progress */

/**
 * @typedef {{phase: "loading", share?: number} | {phase: "ready"} | {phase: "failed", detail: string}} SolverState
 *   `share` is how much of the solver has been downloaded, from 0 to 1, and is there only until all has.
 */

/**
 * @typedef {object} AskOptions
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {ReadonlySignal<boolean>} [paused] While true, the job keeps its state and does no work.
 */

/**
 * @typedef {object} Solver
 * @property {() => void} start Begin to load Pyodide, unless it is loading or running.
 * @property {<Result = unknown>(request: Request, options?: AskOptions) => Promise<Result>} ask
 *   Rejects with the signal's reason, a RequestError or a SolverFailure.
 */

/**
 * @typedef {object} Question
 * @property {string} request As JSON, so that it stays as it was asked while it waits.
 * @property {(result: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {AskOptions["onProgress"]} onProgress
 * @property {AskOptions["paused"]} paused
 */

// A healthy worker confirms within a slice. Replacing it costs a full start, so be patient.
const CANCEL_PATIENCE_MS = 2000;
/** A snapshot is made once no question has been open for this long. */
const IDLE_MS = 1500;

/**
 * @param {{onState?: (state: SolverState) => void}} [options]
 * @returns {Solver}
 */
export function createSolver({ onState } = {}) {
  /** @type {"off" | "loading" | "ready"} */
  let phase = "off";
  /** @type {PackedFiles | null} Kept, so that replacing a worker needs no network. */
  let files = null;
  /** A snapshot is made once a visit at most. */
  let wantsSnapshot = true;
  /** Once one has failed, every start of this visit is an ordinary one. */
  let trustsSnapshot = true;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idleTimer;
  /** @type {Worker | null} */
  let worker = null;
  /** @type {Map<number, Question>} */
  const questions = new Map();
  /** @type {Map<number, ReturnType<typeof setTimeout>>} */
  const cancelDeadlines = new Map();
  let lastId = 0;
  let failedStarts = 0;
  let launches = 0;
  let hasRun = false;
  let isRestoring = false;

  function start() {
    if (phase !== "off") return;
    phase = "loading";
    const launch = ++launches;
    const isCurrent = () => launch === launches && phase === "loading";
    launchWorker(isCurrent).catch((error) => isCurrent() && fail(describeError(error)));
    onState?.({ phase });
  }

  /** The worker reads its script while the files load.
   * @param {() => boolean} isCurrent  False once this start has failed, though a part of it may go on. */
  async function launchWorker(isCurrent) {
    if (typeof WebAssembly !== "object") throw new Error("WebAssembly is not defined.");
    const [message] = await Promise.all([
      firstMessage(isCurrent),
      spawnWorker(hasRun).then((spawned) => (isCurrent() ? adopt(spawned) : spawned.terminate())),
    ]);
    if (!message || !isCurrent()) return;
    isRestoring = message.type === "restore";
    dispatchEvent(new Event(PAYLOAD_LOADED));
    const moved = message.type === "restore" ? Object.values(message.frozen.files) : [];
    worker?.postMessage(
      message,
      moved.map((bytes) => bytes.buffer),
    );
  }

  /** @param {() => boolean} isCurrent @returns {Promise<ToWorker | null>} */
  async function firstMessage(isCurrent) {
    const frozen = trustsSnapshot ? await findSnapshot() : null;
    if (!isCurrent()) return null;
    if (frozen) return { type: "restore", frozen };
    /** @param {number} share */
    const onShare = (share) =>
      isCurrent() && onState?.(share < 1 ? { phase: "loading", share } : { phase: "loading" });
    const loaded = files ?? (await loadPayload(failedStarts > 0, onShare));
    if (isCurrent()) files = loaded;
    return { type: "start", files: loaded };
  }

  /** @param {Worker} spawned */
  function adopt(spawned) {
    worker = spawned;
    worker.onmessage = (event) => receive(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      fail(event.message || `${findPart("worker").address} could not be started.`);
    };
  }

  function snapshotWhenIdle() {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => {
      const isIdle = phase === "ready" && [...questions.values()].every(({ paused }) => paused?.peek());
      if (!isIdle || !wantsSnapshot || !globalThis.indexedDB || !files) return;
      wantsSnapshot = false;
      makeSnapshot(files).catch(() => {});
    }, IDLE_MS);
  }

  function endWorker() {
    if (worker) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
    worker = null;
    phase = "off";
    for (const deadline of cancelDeadlines.values()) clearTimeout(deadline);
    cancelDeadlines.clear();
  }

  /** The open questions are not to blame, so the new worker takes them over. */
  function replaceWorker() {
    endWorker();
    start();
  }

  function startWithoutSnapshot() {
    trustsSnapshot = false;
    dropSnapshot();
    replaceWorker();
  }

  /** @param {string} detail */
  function fail(detail) {
    const failure = new SolverFailure(phase === "ready" ? "crash" : "start", detail);
    endWorker();
    for (const question of questions.values()) question.reject(failure);
    questions.clear();
    if (failure.stage === "start") {
      files = null; // They may be the cause, so a retry loads them again.
      failedStarts++;
      onState?.({ phase: "failed", detail });
    }
  }

  /** @param {ToWorker} message */
  function send(message) {
    worker?.postMessage(message);
  }

  /** @param {number} id @param {Question} question */
  function pose(id, { request, paused }) {
    send({ type: "ask", id, request });
    if (paused?.peek()) send({ type: "pause", id, paused: true });
  }

  /** @param {FromWorker} message */
  function receive(message) {
    switch (message.type) {
      case "ready":
        phase = "ready";
        hasRun = true;
        if (!hasOfflineCopy()) inlineWorker();
        for (const [id, question] of questions) pose(id, question);
        onState?.({ phase });
        snapshotWhenIdle();
        break;
      case "reply":
        deliver(message.id, message.reply);
        break;
      case "cancelled":
        clearTimeout(cancelDeadlines.get(message.id));
        cancelDeadlines.delete(message.id);
        break;
      case "died":
        if (phase === "loading" && isRestoring) startWithoutSnapshot();
        else fail(message.detail);
        break;
    }
  }

  /**
   * @param {number} id
   * @param {Reply} reply
   */
  function deliver(id, reply) {
    const question = questions.get(id);
    if (!question) return; // Aborted while the reply was on its way.
    if ("progress" in reply) {
      question.onProgress?.(reply.progress);
      return;
    }
    questions.delete(id);
    if ("error" in reply) question.reject(new RequestError(reply.error));
    else question.resolve(reply.result);
  }

  /**
   * @param {number} id
   * @param {unknown} reason
   */
  function cancel(id, reason) {
    questions.get(id)?.reject(reason);
    if (!questions.delete(id) || phase !== "ready") return;
    send({ type: "cancel", id });
    cancelDeadlines.set(id, setTimeout(replaceWorker, CANCEL_PATIENCE_MS));
  }

  /** @type {Solver["ask"]} */
  async function ask(request, { signal, onProgress, paused } = {}) {
    signal?.throwIfAborted();
    const id = ++lastId;
    const json = JSON.stringify({ ...deviceLimits(), ...request });
    const onAbort = () => cancel(id, signal?.reason);
    signal?.addEventListener("abort", onAbort);
    const unsubscribe = paused?.subscribe((value) => {
      if (phase === "ready" && questions.has(id)) send({ type: "pause", id, paused: value });
    });
    try {
      return await new Promise((resolve, reject) => {
        const question = { request: json, resolve, reject, onProgress, paused };
        questions.set(id, question);
        if (phase === "ready") pose(id, question);
        else start();
      });
    } finally {
      snapshotWhenIdle();
      unsubscribe?.();
      signal?.removeEventListener("abort", onAbort);
    }
  }

  return { start, ask };
}
