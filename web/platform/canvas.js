/** Against fingerprinting, a browser may give noise in place of what was drawn on a canvas. */
export function canReadCanvas() {
  const side = 16;
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "rgb(128, 128, 128)";
  context.fillRect(0, 0, side, side);
  // Slight noise, which other browsers add, does no harm.
  return context
    .getImageData(0, 0, side, side)
    .data.every((value, at) => at % 4 === 3 || Math.abs(value - 128) < 8);
}
