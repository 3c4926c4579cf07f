import assert from "node:assert/strict";
import { test } from "node:test";
import { FITTED, MARGIN, moveCamera, place, visibleArea } from "../../web/model/camera.js";

const SCENE = { width: 620, height: 620, rows: 300, cols: 300 };
const SPOT = { x: 210, y: 410 };

test("a fitted board is wholly in sight", () => {
  assert.deepEqual(place(SCENE, FITTED), { cell: 2, left: MARGIN, top: MARGIN });
  assert.deepEqual(visibleArea(SCENE, place(SCENE, FITTED)), { top: 0, left: 0, bottom: 300, right: 300 });
});

test("zooming keeps the spot under the pointer", () => {
  const { cell, left, top } = place(SCENE, moveCamera(SCENE, FITTED, SPOT, SPOT, 8));
  assert.deepEqual([cell, Math.round(SPOT.x - left), Math.round(SPOT.y - top)], [16, 100 * 16, 200 * 16]);
});

test("the board cannot be panned or zoomed out of sight", () => {
  const far = moveCamera(SCENE, FITTED, SPOT, { x: 1e6, y: 1e6 }, 8);
  assert.deepEqual(visibleArea(SCENE, place(SCENE, far)), { top: 0, left: 0, bottom: 23, right: 23 });
  assert.deepEqual(place(SCENE, moveCamera(SCENE, far, SPOT, SPOT, 0.001)), place(SCENE, FITTED));
});

test("zooming keeps its spot along a side that still fits the stage", () => {
  const wide = { ...SCENE, width: 860 };
  const { cell, left } = place(wide, moveCamera(wide, FITTED, SPOT, SPOT, 1.4));
  assert.equal(Math.round((SPOT.x - left) / cell), 40);
});
