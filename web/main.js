// The page's entry: it wires the parts together, and holds no rules.

import "./ui/theme.css";
import "./ui/buttons.css";
import "./ui/fields.css";
import "./ui/arranging.css";
import "./ui/cards.css";
import { h, render } from "preact";
import { countingOf } from "./features/analyse/counting.js";
import { announceNewDays } from "./features/levels/progress.js";
import { sharedPicture, workOffline } from "./offline/register.js";
import { ignoreStraySecondClicks } from "./platform/double-clicks.js";
import { keepFocus } from "./platform/focus.js";
import { App } from "./screens/App.jsx";
import { ACTIVITIES } from "./screens/activities.js";
import { Embed } from "./screens/embed/Embed.jsx";
import { languageOf } from "./screens/language.js";
import { listenForKeys, listenForPastes } from "./screens/listeners.js";
import { keepInBrowser, openFragment } from "./session/browser.js";
import { createSession } from "./session/session.js";
import { createSolver } from "./solver/client.js";
import { surviveTranslation } from "./ui/translatable.js";

const TABLE_PATIENCE_MS = 400;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const isEmbedded = Boolean(root.dataset.embed);
const session = createSession({
  makeSolver: createSolver,
  traits: ACTIVITIES,
  // A frame's moves last as long as the tab, and nothing is added to the visitor's saved work.
  lasting: () => (isEmbedded ? sessionStorage : localStorage),
  perTab: () => (isEmbedded ? /** @type {Storage} */ ({}) : sessionStorage),
  isEmbedded,
});

keepFocus(root);
ignoreStraySecondClicks();
surviveTranslation();
listenForKeys(session);
if (isEmbedded) {
  openFragment(session, location.hash);
  addEventListener("hashchange", () => location.reload());
} else {
  session.startSolver();
  keepInBrowser(session);
  countingOf(session);
  announceNewDays(session);
  listenForPastes(session);
  workOffline();
  sharedPicture().then((file) => file && session.showDialog("screenshot", file));
}

// A slow table may not hold up the page, which then begins in English.
const impatience = new Promise((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS));
Promise.race([languageOf(session).start(), impatience]).then(() =>
  render(h(isEmbedded ? Embed : App, { session }), root),
);
