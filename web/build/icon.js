// Takes the place of lucide-preact's createLucideIcon in the bundle: its options cost over 1 KB gzipped.

import { h } from "preact";

const STYLE = {
  fill: "none",
  stroke: "currentColor",
  "stroke-width": 2,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
};

/** @param {{name: string, node: [string, Record<string, string>][]}} icon */
export default function createIcon({ name, node }) {
  /** @param {{size?: number, class?: string}} props Any others become attributes. */
  return ({ size = 24, class: classes = "", ...attributes }) =>
    h(
      "svg",
      {
        ...STYLE,
        viewBox: "0 0 24 24",
        width: size,
        height: size,
        class: `lucide lucide-${name} ${classes}`,
        "aria-hidden": !("aria-label" in attributes),
        ...attributes,
      },
      node.map(([tag, shape]) => h(tag, shape)),
    );
}
