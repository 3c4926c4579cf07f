// What `import()` becomes in the built page, since a page on file:// cannot load modules.

import { findPart, runScript } from "../solver/script.js";

/** The modules of the page's own script, for the parts to import. @type {unknown[]} */
export const shared = [];

/** @type {Map<string, Promise<unknown>>} */
const loading = new Map();

/** @param {string} name */
async function run(name) {
  try {
    const define = await runScript(findPart(name).address);
    const module = { exports: {} };
    define(module, (/** @type {string} */ id) => shared[Number(id)], loadPart);
    return module.exports;
  } catch (error) {
    loading.delete(name); // So that it can be tried again.
    throw error;
  }
}

/** @param {string} name */
export function loadPart(name) {
  const part = loading.get(name) ?? run(name);
  loading.set(name, part);
  return part;
}
