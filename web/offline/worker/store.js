// The cache of hashed files. A name holds the hash of its content, so versions can share one cache.

const { scope } = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self)).registration;
// Other projects, and other copies of this one, may share the origin.
const CACHE = `gridwalk ${scope}`;
const LAST_RELEASE = "last-release.json";

/** @param {string} name */
export function find(name) {
  // Storage that fails is no reason to fail a request.
  return caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {string} name @param {Response} response */
async function isIntact(name, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(name.split(".")[1]);
}

/** @param {string} name */
async function download(name) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(name, { cache });
    if (await isIntact(name, response)) return response;
  }
  throw new Error(`${name} is missing or damaged.`);
}

/** Fetches the files that the cache lacks.
 * @param {string[]} names */
export async function keep(names) {
  const cache = await caches.open(CACHE);
  await Promise.all(names.map(async (name) => (await find(name)) ?? cache.put(name, await download(name))));
}

/** @param {string} name */
export async function dropIfDamaged(name) {
  const response = await find(name);
  if (response && !(await isIntact(name, response))) await (await caches.open(CACHE)).delete(name);
}

/**
 * Delete all but this release and the one before it, which an open tab may still be running.
 * @param {string[]} names
 */
export async function prune(names) {
  const cache = await caches.open(CACHE);
  /** @type {string[]} */
  const previous = (await (await find(LAST_RELEASE))?.json().catch(() => null)) ?? [];
  const kept = new Set([...names, ...previous].map((name) => scope + name));
  for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  await cache.put(LAST_RELEASE, new Response(JSON.stringify(names)));
}

/** @param {string} name @param {Response} response */
export async function hold(name, response) {
  await (await caches.open(CACHE)).put(name, response);
}

/** Hands over the picture that was held, and forgets it.
 * @param {string} name */
export async function take(name) {
  const response = await find(name);
  await (await caches.open(CACHE)).delete(name);
  return response;
}
