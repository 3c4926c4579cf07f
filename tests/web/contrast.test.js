// WCAG AA for what axe-core cannot see: the board's drawing, and focus rings.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = readFileSync(new URL("../../web/ui/theme.css", import.meta.url), "utf8");
const [LIGHT, DARK] = SOURCE.split("prefers-color-scheme: dark");
const ON_GROUND = {
  tile: ["wall", "trail-from", "trail-to", "ball", "route", "sign", "danger"],
  water: ["leaf", "route", "sign", "danger"],
  page: ["focus"],
  surface: ["focus", "sign", "danger"],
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

for (const [name, theme] of Object.entries({ light: LIGHT, dark: DARK })) {
  test(`shapes reach 3:1 and a leaf's number 4.5:1 in the ${name} theme`, () => {
    const faint = Object.entries(ON_GROUND).flatMap(([ground, shapes]) =>
      shapes.filter((shape) => contrast(theme, shape, ground) < 3).map((shape) => `${shape} on ${ground}`),
    );
    assert.deepEqual(faint, []);
    assert.ok(contrast(theme, "on-leaf", "leaf") >= 4.5);
  });
}
