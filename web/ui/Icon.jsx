/** @import {IconNode} from "lucide" */
import { LoaderCircle } from "lucide";
import { h } from "preact";

/** @typedef {IconNode | ComponentType<{}>} Glyph  One of Lucide's, which are data, or a component of our own. */

/** @param {{of: Glyph}} props */
export function Icon({ of: Shape }) {
  if (!Array.isArray(Shape)) return <Shape />;
  return (
    <svg class={`icon ${Shape === LoaderCircle ? "spinner" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      {Shape.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
