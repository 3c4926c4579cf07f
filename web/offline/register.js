import { PAYLOAD_LOADED } from "../solver/payload.js";

/** Makes a served copy installable, and usable with no network. */
export function workOffline() {
  // Not in index.html, because on file:// the browser would report both as errors.
  if (location.protocol === "file:") return;
  const link = Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" });
  document.head.append(link);
  // By then the browser has the large files, so the service worker does not download them a second time.
  addEventListener(PAYLOAD_LOADED, register, { once: true });
}

async function register() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch (error) {
    // Plain http, private windows and blocked storage allow none. All else works without it.
    console.info("gridwalk will not work offline.", error);
  }
}

/** The picture that the system has shared with the installed page, if that is why it opened. */
export async function sharedPicture() {
  if (location.search !== "?shared-picture") return null;
  history.replaceState(history.state, "", location.pathname + location.hash);
  const response = await fetch("shared-picture").catch(() => null);
  return response?.status === 200 ? response.blob() : null;
}
