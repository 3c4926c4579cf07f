import { findPart, runScript } from "../solver/script.js";

/**
 * The default export of web/locales/tables/LANGUAGE.js, which the build keeps out of the page's script.
 * Rejects if there is no such table, or it cannot be loaded; a later call tries again.
 * @template [Table=unknown]
 * @param {string} language
 * @returns {Promise<Table>}
 */
export async function loadTable(language) {
  return runScript(findPart(`table-${language}`).address);
}
