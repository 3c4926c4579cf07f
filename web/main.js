import { h, render } from "preact";
import { createApp } from "./app/app.js";
import { listenForArrivals } from "./app/arrivals.js";
import { keepFocus } from "./app/focus.js";
import { askToKeepDrawings } from "./app/persistence.js";
import { keepSession } from "./app/session.js";
import { listenForShortcuts } from "./app/shortcuts.js";
import { createSolver } from "./solver/client.js";
import { Page } from "./view/Page.jsx";
import "./view/styles/index.css";

const TABLE_PATIENCE_MS = 400;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const app = createApp(createSolver);
keepSession(app);
askToKeepDrawings(app.editor.draft);
listenForShortcuts(app);
listenForArrivals(app);
keepFocus(root);

// A slow table may not hold up the editor, which then begins in English.
const impatience = new Promise((resolve) => setTimeout(resolve, TABLE_PATIENCE_MS));
Promise.race([app.language.start(), impatience]).then(() => {
  render(h(Page, { app }), root);
  // A timer set in a frame fires after that frame is painted, so Pyodide never delays the editor.
  requestAnimationFrame(() => setTimeout(app.startSolver));
});
