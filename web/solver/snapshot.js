// A copy of Python's memory with gridwalk imported. Restoring it is several times quicker than a start.
// It is made on the device, since it is as large, packed, as all the rest of the download.

/** @import {Frozen, PackedFiles} from "./protocol.js" */
import { createStore, del, get, set } from "idb-keyval";
import { findPart } from "./script.js";
import { firstReply, spawnWorker } from "./spawn.js";

/** There is one at most, so a new build's replaces the last. */
const KEY = "snapshot";
/** It takes about 40 MB, and is kept only where that is a small part of the room left for saved work. */
const LEAST_ROOM = 400e6;
/** A browser's database may never answer. */
const PATIENCE_MS = 1000;

const store = () => createStore("gridwalk", "solver");
/** Each of these names holds the hash of its file. */
const build = () => ["runtime", "solver", "worker"].map((part) => findPart(part).address).join(" ");

/** This build's snapshot, if it is stored.
 * @returns {Promise<Frozen | null>} */
export async function findSnapshot() {
  const read = async () => get(KEY, store());
  const impatience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const found = await Promise.race([read().catch(() => null), impatience]);
  if (found?.build !== build() || !found.frozen) return null;
  performance.mark("snapshot found");
  return found.frozen;
}

export async function dropSnapshot() {
  try {
    await del(KEY, store());
  } catch {
    // Then none can be read either.
  }
}

/**
 * Has a short-lived worker make one, and stores it. Not as blobs, which WebKit refuses in a private window.
 * @param {PackedFiles} files
 */
export async function makeSnapshot(files) {
  await del(KEY, store());
  // Safari before 17 gives no estimate. It does not count saved work in the same quota.
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.().catch(() => null)) ?? {};
  if (quota - usage < LEAST_ROOM) return;
  const worker = await spawnWorker();
  const reply = await firstReply(worker, { type: "snapshot", files }).finally(() => worker.terminate());
  if (reply.type === "snapshot") await set(KEY, { build: build(), frozen: reply.frozen }, store());
}
