import { h, render } from "preact";
import { createApp } from "./app/app.js";
import { listenForArrivals } from "./app/arrivals.js";
import { keepSession } from "./app/session.js";
import { listenForShortcuts } from "./app/shortcuts.js";
import { createSolver } from "./solver/client.js";
import { Page } from "./view/Page.jsx";
import "./view/styles/index.css";

const app = createApp(createSolver);
keepSession(app);
listenForShortcuts(app);
listenForArrivals(app);
render(h(Page, { app }), /** @type {HTMLElement} */ (document.getElementById("app")));

// A timer set in a frame fires after that frame is painted, so Pyodide never delays the editor.
requestAnimationFrame(() => setTimeout(app.startSolver));
