// Colours as the reader compares them, and the cells of a frame as patches of them.

/**
 * @typedef {{width: number, height: number, data: Uint8ClampedArray}} Pixels  As ImageData.
 * @typedef {{left: number, top: number, right: number, bottom: number, rows: number, cols: number}} Frame
 *   A grid of cells, with its edges in pixels.
 * @typedef {ArrayLike<number>} Tones  Three numbers for each colour: its lightness, and two for its hue.
 */

/** A patch has this many samples each way. */
export const PATCH = 7;
/** Samples this close have the same colour. */
const SAME_TONE = 6;
const MOST_MODELS = 200;
const HALF_VIVID = 70;
const HUE_RADIUS = 40;

/**
 * Black is 100 from white. Shade changes a vivid colour little, since games cast shadows on their floors.
 * @param {number} red @param {number} green @param {number} blue @param {Float32Array} tones @param {number} at
 */
export function putTone(red, green, blue, tones, at) {
  const warm = red - (green + blue) / 2;
  const lime = 0.866 * (green - blue);
  const chroma = Math.sqrt(warm * warm + lime * lime);
  const scale = 1 / Math.sqrt(chroma * chroma + HALF_VIVID * HALF_VIVID);
  const luma = 0.3 * red + 0.59 * green + 0.11 * blue;
  tones[at] = ((luma - 128) / 2.55) * (1 - 0.7 * chroma * scale);
  tones[at + 1] = warm * scale * HUE_RADIUS;
  tones[at + 2] = lime * scale * HUE_RADIUS;
}

/** @param {Tones} a @param {Tones} b */
export function apart(a, b) {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] - b[at]) ** 2;
  return Math.sqrt(sum);
}

/** The samples of a patch that pass a test of their place, counted from its centre.
 * @param {(down: number, across: number) => boolean} test */
export function zone(test) {
  const half = PATCH >> 1;
  const all = Array.from({ length: PATCH * PATCH }, (_, at) => at);
  return all.filter((at) => test(Math.abs(Math.floor(at / PATCH) - half), Math.abs((at % PATCH) - half)));
}

export const MIDDLE = zone((down, across) => down <= 1 && across <= 1);
export const BODY = zone((down, across) => down <= 2 && across <= 2);
export const CORNERS = zone((down, across) => down === 3 && across === 3);

/** @param {Float32Array} patch @param {number} sample */
export const toneAt = (patch, sample) => patch.subarray(3 * sample, 3 * sample + 3);

/** @param {Float32Array} patch @param {number[]} samples */
export function meanTone(patch, samples) {
  const mean = [0, 0, 0];
  for (const sample of samples)
    for (let part = 0; part < 3; part++) mean[part] += patch[3 * sample + part] / samples.length;
  return mean;
}

/** @param {Float32Array} patch @param {number[]} samples */
export function unevenness(patch, samples) {
  const mean = meanTone(patch, samples);
  return samples.reduce((sum, sample) => sum + apart(toneAt(patch, sample), mean), 0) / samples.length;
}

/**
 * Whether at least this share of a patch has the colours of one of the models.
 * @param {Float32Array} patch @param {Float32Array[]} models
 */
export function isLikeAny(patch, models, share = 0.75) {
  const step = Math.ceil(models.length / MOST_MODELS);
  return models.some((model, at) => {
    if (at % step > 0) return false;
    let spare = (1 - share) * PATCH * PATCH;
    for (let part = 0; part < patch.length && spare >= 0; part += 3) {
      const [light, warm, lime] = [
        patch[part] - model[part],
        patch[part + 1] - model[part + 1],
        patch[part + 2] - model[part + 2],
      ];
      if (light ** 2 + warm ** 2 + lime ** 2 > SAME_TONE ** 2) spare--;
    }
    return spare >= 0;
  });
}

/** The share of the patches that are like one of the models.
 * @param {Float32Array[]} patches @param {Float32Array[]} models */
export const shareLike = (patches, models) =>
  patches.filter((patch) => isLikeAny(patch, models)).length / Math.max(patches.length, 1);

/** Each cell's patch, in reading order. Past the picture's edge, that edge goes on.
 * @param {Pixels} pixels @param {Frame} frame */
export function patchesOf({ width, height, data }, { left, top, right, bottom, rows, cols }) {
  const [across, down] = [(right - left) / cols / PATCH, (bottom - top) / rows / PATCH];
  const points = Math.min(Math.ceil(Math.max(across, down)), 5);
  /** @param {number} from @param {number} step @param {number} cells @param {number} end */
  const places = (from, step, cells, end) =>
    Int32Array.from({ length: cells * PATCH * points }, (_, at) =>
      Math.min(Math.max(from + ((at + 0.5) * step) / points, 0), end - 1),
    );
  const [xs, ys] = [places(left, across, cols, width), places(top, down, rows, height)];
  const size = 3 * PATCH * PATCH;
  const all = new Float32Array(rows * cols * size);
  const count = points * points;
  for (let y = 0; y < rows * PATCH; y++)
    for (let x = 0; x < cols * PATCH; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let point = 0; point < count; point++) {
        const at =
          4 * (ys[y * points + Math.floor(point / points)] * width + xs[x * points + (point % points)]);
        red += data[at];
        green += data[at + 1];
        blue += data[at + 2];
      }
      const cell = Math.floor(y / PATCH) * cols + Math.floor(x / PATCH);
      putTone(
        red / count,
        green / count,
        blue / count,
        all,
        cell * size + 3 * ((y % PATCH) * PATCH + (x % PATCH)),
      );
    }
  return Array.from({ length: rows * cols }, (_, cell) => all.subarray(cell * size, (cell + 1) * size));
}

/** The same grid with more lines on each side.
 * @param {Frame} frame @param {number[]} lines Above, before, below and after. @returns {Frame} */
export function widened({ left, top, right, bottom, rows, cols }, [above, before, below, after]) {
  const [across, down] = [(right - left) / cols, (bottom - top) / rows];
  return {
    left: left - before * across,
    top: top - above * down,
    right: right + after * across,
    bottom: bottom + below * down,
    rows: rows + above + below,
    cols: cols + before + after,
  };
}

/** Whether the cell's centre lies in the picture.
 * @param {number} cell @param {Frame} frame @param {Pixels} pixels */
export function isInPicture(cell, { left, top, right, bottom, rows, cols }, { width, height }) {
  const x = left + (((cell % cols) + 0.5) * (right - left)) / cols;
  const y = top + ((Math.floor(cell / cols) + 0.5) * (bottom - top)) / rows;
  return x > 0 && x < width && y > 0 && y < height;
}
