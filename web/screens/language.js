/** @import {Table} from "../locales/index.js" */
import { signal } from "@preact/signals";
import { bestLanguage, setLocale, shownLanguage } from "../locales/index.js";
import { perSession } from "../session/context.js";
import { findPart, runScript } from "../solver/script.js";

const KEY = "language";

/** The build keeps each table out of the page's script.
 * @param {string} language @returns {Promise<Table>} */
async function loadTable(language) {
  return language === "en" ? {} : runScript(findPart(`table-${language}`).address);
}

/** The page's language: the one last chosen, or else the browser's. */
export const languageOf = perSession(({ notices, saved }) => {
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
      if (notices.shown.value?.key === "language.failed") notices.show(null);
    } else {
      chosen.value = shownLanguage();
      notices.show({ tone: "error", key: "language.failed" });
    }
    return table !== null;
  }

  return {
    chosen,
    start: () => show(bestLanguage([saved.setting(KEY) ?? "", ...navigator.languages])),

    /** @param {string} language */
    async choose(language) {
      if (await show(language)) saved.setSetting(KEY, language);
    },
  };
});
