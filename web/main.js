// The page's entry: it wires the parts together, and holds no rules.

import "./ui/theme.css";
import "./ui/controls.css";
import { h, render } from "preact";
import { countingOf } from "./features/analyse/index.jsx";
import { sharedPicture, workOffline } from "./offline/register.js";
import { ignoreEchoes } from "./platform/echoes.js";
import { keepFocus } from "./platform/focus.js";
import { keepInBrowser } from "./session/browser.js";
import { createSession } from "./session/session.js";
import { listenForArrivals } from "./shell/arrivals.js";
import { createLanguage } from "./shell/language.js";
import { recogniseLevel } from "./shell/levels.jsx";
import { Page } from "./shell/Page.jsx";
import { listenForShortcuts } from "./shell/shortcuts.js";
import { createSolver } from "./solver/client.js";

const TABLE_PATIENCE_MS = 400;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
keepFocus(root);
ignoreEchoes();
if (root.dataset.embed) import("./shell/Embed.jsx").then(({ embed }) => embed(root));
else start();

function start() {
  const session = createSession(
    createSolver,
    () => localStorage,
    () => sessionStorage,
  );
  const language = createLanguage(session);
  recogniseLevel(session, location.hash);
  keepInBrowser(session);
  countingOf(session);
  listenForShortcuts(session);
  listenForArrivals(session);
  workOffline();
  sharedPicture().then((picture) => picture && session.showPicture(picture));

  // A slow table may not hold up the editor, which then begins in English.
  const impatience = new Promise((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS));
  Promise.race([language.start(), impatience]).then(() => {
    render(h(Page, { session, language }), root);
    // A timer set in a frame fires after that frame is painted, so Pyodide never delays the editor.
    requestAnimationFrame(() => setTimeout(session.startSolver));
  });
}
