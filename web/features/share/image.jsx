// A board as a file that stands alone: drawn by the page's own components, with their styles written in.

import { render } from "preact";
import { Cells } from "../../board/Cells.jsx";
import { boardClass, Ground, Pieces } from "../../board/Pieces.jsx";
import { wholeArea } from "../../model/board.js";
import { clamp } from "../../model/camera.js";

const LONGEST_SIDE_PIXELS = 2400;
const LARGEST_CELL = 96;
const STYLES = [
  ...[
    "fill",
    "fill-opacity",
    "stroke",
    "stroke-opacity",
    "stroke-width",
    "stroke-linecap",
    "stroke-linejoin",
    "stroke-dasharray",
  ],
  ...["font-family", "font-size", "font-weight", "text-anchor", "dominant-baseline", "shape-rendering"],
];

/**
 * Drawing programs do not know the colour spaces that the page mixes in. A canvas could convert them, but may lie.
 * @param {string} colour @param {HTMLElement} easel
 */
function plainColour(colour, easel) {
  if (!/^(oklab|color)\(/.test(colour)) return colour;
  easel.style.backgroundColor = `color-mix(in srgb, ${colour}, ${colour})`;
  const shares = getComputedStyle(easel).backgroundColor.split(" ").slice(1, 4).map(Number.parseFloat);
  return `rgb(${shares.map((share) => clamp(Math.round(255 * share), 0, 255)).join(", ")})`;
}

/** Turns styles into attributes, where they differ from the parent's.
 * @param {Element} from @param {Element} to @param {number} cell @param {Record<string, string>} inherited */
function writeStyles(from, to, cell, inherited = {}) {
  const computed = getComputedStyle(from);
  const easel = /** @type {HTMLElement} */ (from.closest("div"));
  const styles = Object.fromEntries(STYLES.map((name) => [name, computed.getPropertyValue(name)]));
  // Such a stroke is measured in pixels, which a picture has not.
  if (computed.vectorEffect === "non-scaling-stroke")
    styles["stroke-width"] = String(Number.parseFloat(computed.strokeWidth) / cell);
  for (const name of ["class", "style", ...STYLES]) to.removeAttribute(name);
  for (const [name, value] of Object.entries(styles)) {
    if (value !== inherited[name] || name === "dominant-baseline")
      to.setAttribute(name, plainColour(value, easel));
  }
  if (to.localName !== "text") to.removeAttribute("dominant-baseline");
  for (const [at, child] of [...from.children].entries()) writeStyles(child, to.children[at], cell, styles);
}

/** @param {Board} board @param {Route | null} route */
function toSvg(board, route) {
  const cell = clamp(Math.floor(LONGEST_SIDE_PIXELS / Math.max(board.rows, board.cols)), 1, LARGEST_CELL);
  const sight = { board, area: wholeArea(board), cell };
  const frame = Math.max(Math.round(cell / 6), 8) / cell;
  const [width, height] = [board.cols + 2 * frame, board.rows + 2 * frame];
  // Only an element in the document has computed styles.
  const easel = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(
    <svg
      class={boardClass(sight)}
      aria-hidden="true"
      viewBox={`${-0.5 - frame} ${-0.5 - frame} ${width} ${height}`}
      width={Math.round(width * cell)}
      height={Math.round(height * cell)}
    >
      <Ground board={board} frame={frame} />
      <Cells {...sight} />
      <Pieces sight={sight} route={route} />
    </svg>,
    easel,
  );
  const picture = /** @type {Element} */ (easel.children[0].cloneNode(true));
  writeStyles(easel.children[0], picture, cell);
  picture.removeAttribute("aria-hidden");
  render(null, easel);
  easel.remove();
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @param {Blob} svg @returns {Promise<Blob>} */
async function toPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("The canvas gave no PNG.")))),
  );
}

/** @param {Board} board @param {Route | null} route @param {"svg" | "png"} format */
export async function drawImage(board, route, format) {
  const svg = toSvg(board, route);
  return format === "svg" ? svg : toPng(svg);
}
