import { setImmediate as settle } from "node:timers/promises";
import { createApp } from "../../web/app/app.js";

globalThis.matchMedia = () => ({ matches: true });
globalThis.cancelAnimationFrame = () => {};

/** The app, on a solver that answers when the test says so. */
export function appOnFakeSolver() {
  const asked = [];
  const app = createApp(() => ({
    ask: (request, options) =>
      new Promise((resolve, reject) => asked.push({ ...request, ...options, resolve, reject })),
  }));
  return { ...app, asked, answer: (result) => settle(asked.at(-1).resolve(result)) };
}
