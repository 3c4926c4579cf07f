/** @import {Signal} from "@preact/signals" */
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../locales/index.js";
import { createGestures } from "./gestures.js";
import { gameName } from "./wording.js";

/** Whether a press on a cell does anything.
 * @param {Input} input @param {Viewport} viewport */
export const responds = (input, viewport) => !viewport.hand.value && Boolean(input.beginStroke || input.tap);

/** The attributes of an element whose box is exactly the grid of cells; the frame lies outside.
 * @param {Board} board @param {Viewport} viewport */
export function gridBox(board, viewport) {
  const { rows, cols } = board;
  const { cell, left, top } = viewport.placement.value;
  return /** @type {const} */ ({
    "data-testid": "board",
    "data-rows": rows,
    "data-cols": cols,
    role: "img",
    "aria-label": t("board.label", { puzzle: gameName(board), rows, cols }),
    style: { left: `${left}px`, top: `${top}px`, width: `${cols * cell}px`, height: `${rows * cell}px` },
  });
}

/**
 * The window through which a board is seen, and which takes its pointer events and keys.
 * @param {{input: Input, viewport: Viewport, label: string, hovered?: Signal<Cell | null>, children: ComponentChildren}} props
 */
export function Window({ input, viewport, label, hovered, children }) {
  const latest = useRef(input);
  latest.current = input;
  const handlers = useMemo(() => createGestures(viewport, () => latest.current, hovered), [viewport]);
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));

  useLayoutEffect(() => {
    const stage = /** @type {HTMLDivElement} */ (element.current);
    const measure = () => (viewport.stage.value = { width: stage.clientWidth, height: stage.clientHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(stage);
    return () => observer.disconnect();
  }, [viewport]);

  return (
    <div
      class={`stage ${responds(input, viewport) ? "responds" : viewport.hand.value ? "panning" : ""}`}
      ref={element}
      // Screen readers pass the arrow keys on only to this role.
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the board is a control
      tabIndex={0}
      onFocus={(event) => input.hold?.(event.currentTarget.matches(":focus-visible"))}
      onBlur={() => input.hold?.(false)}
      onKeyDown={(event) => input.key?.(event)}
      {...handlers}
    >
      {children}
    </div>
  );
}
