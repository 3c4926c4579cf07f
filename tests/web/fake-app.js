import { createApp } from "../../web/app/app.js";
import { fakeSolver } from "./fake-solver.js";

globalThis.matchMedia = () => ({ matches: true });
globalThis.cancelAnimationFrame = () => {};

/** The app, on a solver that answers when the test says so. */
export function appOnFakeSolver() {
  const { ask, asked, answer } = fakeSolver();
  return { ...createApp(() => ({ ask })), asked, answer };
}
