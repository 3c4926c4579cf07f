import { crc32 } from "../model/link.js";

const LONGEST_STEM = 40;

/**
 * A name that any system takes, and that another content does not get.
 * @param {string} stem  Anyone's text. @param {string} content @param {string} ending
 */
export function fileName(stem, content, ending) {
  const words = stem.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["gridwalk"];
  return `${[...words.join("-")].slice(0, LONGEST_STEM).join("")}-${crc32(content).toString(36)}.${ending}`;
}
