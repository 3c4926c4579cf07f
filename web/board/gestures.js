/** @import {Point} from "../model/camera.js" */
import { signal } from "@preact/signals";
import { inArea, sameCell } from "../model/board.js";
import { clamp } from "../model/camera.js";
import { heading } from "../model/walks.js";

/** @typedef {MouseEvent & {scale: number}} GestureEvent Safari's. `scale` counts from the pinch's start. */

/**
 * What a press on the board does. With `beginStroke` it draws; otherwise it is a tap or a swipe.
 * @typedef {object} Input
 * @property {(cell: Cell, reach: Area) => Stroke} [beginStroke]
 * @property {(cell: Cell) => void} [tap]
 * @property {(direction: Direction) => void} [swipe]
 * @property {(event: KeyboardEvent) => void} [key]
 * @property {(byKeyboard: boolean) => void} [hold]  Told whether the keyboard is on the board.
 * @typedef {{moveTo(cell: Cell, reach: Area): void, finish(): void, cancel(): void}} Stroke
 */

const WHEEL_LINE_PIXELS = 16;
// Between the two a flick is unclear, and does nothing.
const TAP_PIXELS = 8;
const SWIPE_PIXELS = 16;

/** @param {Point[]} points */
function centreOf([a, b = a]) {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** @param {Point[]} points */
function spreadOf([a, b = a]) {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
}

/** The pointer's place on the stage, measured each time since the page may have scrolled.
 * @param {MouseEvent} event @returns {Point} */
function pointOf(event) {
  const stage = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return { x: event.clientX - stage.left, y: event.clientY - stage.top };
}

/** Without this, Chromium takes a swipe for a fling and swallows the next tap.
 * @param {Event} event */
const onTouchMove = (event) => event.cancelable && event.preventDefault();

/** Handlers for an element beside the board, on which a finger may swipe too.
 * @param {(direction: Direction) => void} swipe */
export function createSwipes(swipe) {
  let from = { x: 0, y: 0 };
  return {
    onTouchMove,
    /** @param {PointerEvent} event */
    onPointerDown: (event) => (from = pointOf(event)),
    /** @param {PointerEvent} event */
    onPointerUp(event) {
      const { x, y } = pointOf(event);
      const [down, across] = [y - from.y, x - from.x];
      if (event.pointerType === "touch" && Math.hypot(down, across) >= SWIPE_PIXELS)
        swipe(heading(down, across));
    },
  };
}

/**
 * Handlers that turn the stage's mouse, pen and touch events into strokes, moves, pans and zooms.
 * @param {Viewport} viewport @param {() => Input} input @param hovered  Set to the cell under a mouse or a pen.
 */
export function createGestures(viewport, input, hovered = signal(/** @type {Cell | null} */ (null))) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Stroke | null} */
  let stroke = null;
  /** Where a tap or a swipe began.
   * @type {Point | null} */
  let pressed = null;
  let pinchScale = 1;

  /** @param {Point} point @returns {Cell} */
  function cellAt({ x, y }) {
    const { cell, left, top } = viewport.placement.value;
    return [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
  }

  /** @param {Cell | null} cell */
  function hover(cell) {
    if (!sameCell(cell ?? undefined, hovered.value ?? undefined)) hovered.value = cell;
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const point = pointOf(event);
    const cell = cellAt(point);
    pointers.set(event.pointerId, point);
    const { beginStroke, hold } = input();
    hold?.(false);
    stroke?.cancel();
    const isPlain = pointers.size === 1 && event.button === 0 && !viewport.hand.value;
    const reach = viewport.area.value;
    pressed = isPlain && input().tap ? point : null;
    stroke = isPlain && beginStroke && inArea(reach, cell) ? beginStroke(cell, reach) : null;
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const point = pointOf(event);
    hover(event.pointerType === "touch" ? null : cellAt(point));
    if (!pointers.has(event.pointerId)) return;
    const before = [...pointers.values()];
    pointers.set(event.pointerId, point);
    const after = [...pointers.values()];
    if (stroke) stroke.moveTo(cellAt(point), viewport.area.value);
    else if (!pressed) viewport.move(centreOf(before), centreOf(after), spreadOf(after) / spreadOf(before));
  }

  /** @param {Point} from @param {Point} to */
  function tapOrSwipe(from, to) {
    const [down, across] = [to.y - from.y, to.x - from.x];
    const length = Math.hypot(down, across);
    if (length >= SWIPE_PIXELS) input().swipe?.(heading(down, across));
    else if (length < TAP_PIXELS && inArea(viewport.area.value, cellAt(from))) input().tap?.(cellAt(from));
  }

  /** @param {PointerEvent} event */
  function onPointerUp(event) {
    if (!pointers.delete(event.pointerId)) return;
    if (pressed) tapOrSwipe(pressed, pointOf(event));
    stroke?.finish();
    stroke = null;
  }

  /** @param {PointerEvent} event */
  function onPointerCancel(event) {
    if (!pointers.delete(event.pointerId)) return;
    stroke?.cancel();
    stroke = null;
  }

  /** Outside Safari, a touchpad's pinch arrives as a wheel with Ctrl.
   * @param {WheelEvent} event */
  function onWheel(event) {
    const zooming = event.ctrlKey || event.metaKey;
    if (!zooming && !viewport.zoomed.value) return;
    event.preventDefault();
    const point = pointOf(event);
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
    if (zooming) viewport.move(point, point, Math.exp(clamp(-event.deltaY * unit, -30, 30) / 100));
    else viewport.move(point, { x: point.x - event.deltaX * unit, y: point.y - event.deltaY * unit });
    hover(cellAt(point));
  }

  /** @param {GestureEvent} event */
  function onGestureStart(event) {
    event.preventDefault(); // Or Safari zooms the whole page.
    pinchScale = event.scale;
  }

  /** @param {GestureEvent} event */
  function onGestureChange(event) {
    event.preventDefault();
    const point = pointOf(event);
    // Fingers on an iPhone's screen are pointers too, and have zoomed already.
    if (pointers.size === 0) viewport.move(point, point, event.scale / pinchScale);
    pinchScale = event.scale;
  }

  /** Without this, WebKit selects the page's text when a stroke slips off the board.
   * @param {Event} event */
  const onSelectStart = (event) => event.preventDefault();

  const onPointerLeave = () => hover(null);

  /** The right button pans a zoomed board.
   * @param {Event} event */
  const onContextMenu = (event) => (viewport.zoomed.value || stroke) && event.preventDefault();

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel,
    onPointerLeave,
    onTouchMove,
    onSelectStart,
    onWheel,
    onGestureStart,
    onGestureChange,
    onContextMenu,
  };
}
