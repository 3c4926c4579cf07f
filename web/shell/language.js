/** @import {Table} from "../locales/index.js" */
/** @import {Session} from "../session/session.js" */
import { signal } from "@preact/signals";
import { bestLanguage, setLocale, shownLanguage } from "../locales/index.js";
import { findPart, runScript } from "../solver/script.js";

/** @typedef {ReturnType<typeof createLanguage>} Language */

const KEY = "language";

/** The build keeps each table out of the page's script. @param {string} language @returns {Promise<Table>} */
async function loadTable(language) {
  return language === "en" ? {} : runScript(findPart(`table-${language}`).address);
}

/** The page's language: the one last chosen, or else the browser's. @param {Session} session */
export function createLanguage({ notice, saved: { store } }) {
  /** Runs ahead of the language on show while a table loads. */
  const chosen = signal("en");

  /** @param {string} language @returns {Promise<boolean>} whether it is now on show */
  async function show(language) {
    chosen.value = language;
    const table = await loadTable(language).catch(() => null);
    if (chosen.value !== language) return false;
    if (table) {
      setLocale(language, table);
      document.documentElement.lang = language;
      if (notice.value?.key === "language.failed") notice.value = null;
    } else {
      chosen.value = shownLanguage();
      notice.value = { tone: "error", key: "language.failed" };
    }
    return table !== null;
  }

  return {
    chosen,
    start: () => show(bestLanguage([store.text(KEY) ?? "", ...navigator.languages])),

    /** @param {string} language */
    async choose(language) {
      if (await show(language)) store.setText(KEY, language);
    },
  };
}
