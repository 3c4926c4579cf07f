// From a file to pixels that are few enough to read quickly.

/** @import {Pixels} from "./reader/tones.js" */
import { canReadCanvas } from "../../platform/canvas.js";

/** @typedef {"missing" | "noCanvas" | "damaged" | "tooLarge"} Refusal */

export const MOST_MEGAPIXELS = 50;
/** The reader sees no more pixels than this. */
const WORKING_PIXELS = 1_000_000;

/** @param {Blob} file @returns {Promise<{canvas: HTMLCanvasElement, pixels: Pixels} | Refusal>} */
export async function loadScreenshot(file) {
  // Chrome on Android may share a picture without its file.
  if (file.size === 0) return "missing";
  if (!canReadCanvas()) return "noCanvas";
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    // Its size is known before it is decoded.
    await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }));
    const area = image.naturalWidth * image.naturalHeight;
    if (area > MOST_MEGAPIXELS * 1e6) return "tooLarge";
    // A drawing has no pixels of its own, and with only a viewBox the browser gives it a very small size.
    const isDrawing = file.type === "image/svg+xml";
    const scale = Math.min(isDrawing ? Infinity : 1, Math.sqrt(WORKING_PIXELS / area));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
    // A file is decoded off the page's thread, but a drawing has to come from an element.
    const source = isDrawing
      ? image
      : await createImageBitmap(file, { resizeWidth: width, resizeHeight: height, resizeQuality: "medium" });
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0, width, height);
    if ("close" in source) source.close();
    return { canvas, pixels: context.getImageData(0, 0, width, height) };
  } catch {
    return "damaged";
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
