// The service worker. The page comes from the network when that answers, and hashed files from the cache.

import { dropIfDamaged, find, hold, keep, prune, take } from "./store.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const NETWORK_PATIENCE_MS = 3000;
/** Hosts let a page be cached for minutes, which would hide a new deployment.
 * @type {RequestInit} */
const REVALIDATE = { cache: "no-cache" };
const SHARED = "shared-picture";
const HASHED_NAME = /^[\w-]+\.[0-9a-f]{12}\.\w+$/;

/** The files without which a page stays blank.
 * @param {string} html */
function editorFiles(html) {
  return html.match(/\bapp\.[0-9a-f]{12}\.\w+/g) ?? [];
}

/** @param {Request} request */
async function deployedPage(request) {
  const response = await fetch(request, REVALIDATE);
  // GitHub Pages answers 429 at its rate limit. Only a page that is gone should stay gone.
  if (response.status >= 400 && ![404, 410].includes(response.status)) throw new Error("The host refuses.");
  // A new page is of no use if the network fails right after it.
  await keep(editorFiles(await response.clone().text())).catch((error) => {
    // Full storage must not hold a visitor at an old version.
    if (error.name !== "QuotaExceededError") throw error;
  });
  return response;
}

/** @param {Request} request @param {string} page As it was in this release. */
async function openPage(request, page) {
  const saved = await Promise.all(editorFiles(page).map(find));
  if (!saved.every(Boolean)) return fetch(request, REVALIDATE);
  /** @type {Promise<undefined>} */
  const patience = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  const fresh = await Promise.race([deployedPage(request), patience]).catch(() => undefined);
  return fresh ?? new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** @param {string} name @param {Request} request */
async function openFile(name, request) {
  if (request.cache === "reload") await dropIfDamaged(name);
  // Few visitors need it, so it is saved only once it is asked for.
  if (name === RELEASE.onDemand) await keep([name]).catch(() => undefined);
  return (await find(name)) ?? fetch(request);
}

/** Holds a picture that the system shares until the page fetches it. Nothing goes to the network.
 * @param {Request} request */
async function relayPicture(request) {
  if (request.method === "GET") return (await take(SHARED)) ?? new Response(null, { status: 204 });
  await hold(SHARED, new Response((await request.formData()).get("picture")));
  return Response.redirect(`./?${SHARED}`, 303);
}

// A worker takes over only once it has every file of its release, so its page is always complete.
worker.oninstall = (event) => event.waitUntil(keep(RELEASE.files).then(() => worker.skipWaiting()));
worker.onactivate = (event) =>
  event.waitUntil(prune([...RELEASE.files, RELEASE.onDemand]).then(() => worker.clients.claim()));

worker.onfetch = (event) => {
  const { request } = event;
  const { scope } = worker.registration;
  if (request.url === scope + SHARED) return event.respondWith(relayPicture(request));
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  // All else below the scope is left to the browser: it may be another project's.
  const [name] = request.url.slice(scope.length).split(/[?#]/);
  const page = name || "index.html";
  if (request.mode === "navigate" && Object.hasOwn(RELEASE.pages, page)) {
    event.respondWith(openPage(request, RELEASE.pages[page]));
    // Another project on the origin may have emptied every cache. Offline, this waits for the next visit.
    event.waitUntil(keep(RELEASE.files).catch(() => undefined));
  } else if (HASHED_NAME.test(name)) {
    event.respondWith(openFile(name, request));
  }
};
