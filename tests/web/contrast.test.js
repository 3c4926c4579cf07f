// WCAG AA for what axe-core cannot see: the board's drawing, and focus rings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const coloursIn = (path) =>
  readFileSync(new URL(`../../web/${path}`, import.meta.url), "utf8").split("prefers-color-scheme: dark");
const THEME = coloursIn("ui/theme.css");
const MARKS = ["route", "sign", "danger"];
const POND = { water: ["leaf", ...MARKS], leaf: ["on-leaf"] };
const FLOOR = { tile: ["wall", ...MARKS], "dark-tile": MARKS };
/** For each look, its styles and the colours that lie on each ground. A cat has an outline, and a coil lies on the dark. */
const LOOKS = {
  pond: ["ui/theme.css", { ...POND, page: ["focus"], surface: ["focus", "sign", "danger"] }],
  "a large floor": ["ui/theme.css", { tile: ["wall", "trail-from", ...MARKS] }],
  stones: ["puzzles/frog/stones.css", { ...POND, route: ["on-route"] }],
  coil: ["puzzles/slide/coil.css", { ...FLOOR, wall: ["trail-from", "trail-to", "sign"] }],
  longcat: ["puzzles/slide/longcat.css", { ...FLOOR, "trail-from": ["fur-line"] }],
};

function luminance(theme, name) {
  const [, hex] = new RegExp(`--${name}: #(\\w+);`).exec(theme);
  const [red, green, blue] = [...Buffer.from(hex.length === 3 ? hex.replace(/./g, "$&$&") : hex, "hex")]
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(theme, ...names) {
  const levels = names.map((name) => luminance(theme, name) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

for (const [name, [path, grounds]] of Object.entries(LOOKS)) {
  test(`shapes reach 3:1 and numbers 4.5:1 on ${name}, in both themes`, () => {
    const [light, dark = ""] = coloursIn(path);
    // The first value found is the one that wins in the page.
    const themes = [light + THEME[0], path === "ui/theme.css" ? dark : dark + light + THEME[1]];
    const faint = themes.flatMap((theme, isDark) =>
      Object.entries(grounds).flatMap(([ground, shapes]) =>
        shapes
          .filter((shape) => contrast(theme, shape, ground) < (shape.startsWith("on-") ? 4.5 : 3))
          .map(
            (shape) =>
              `${shape} on ${ground}, ${isDark ? "dark" : "light"}: ${contrast(theme, shape, ground)}`,
          ),
      ),
    );
    assert.deepEqual(faint, []);
  });
}
