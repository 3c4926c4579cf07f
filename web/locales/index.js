import { signal } from "@preact/signals";
import english from "./en.js";

/**
 * A template with {named} gaps, or one for each plural category of the value `count`.
 * @typedef {string | (Partial<Record<Intl.LDMLPluralRule, string>> & {other: string})} Message
 * @typedef {Record<string, Message>} Table
 */

/** Each in its own words. The build joins a language's file here with those of the puzzles, and they load apart. */
export const LANGUAGES = { en: "English", ja: "日本語", ko: "한국어" };

/** Adds a language's strings, together with the puzzles' own.
 * @type {Table} */
const en = { ...english };

/** @param {Table} strings A puzzle's own, in English. */
export function addStrings(strings) {
  Object.assign(en, strings);
}

/** @param {string} language @param {Table} table */
function createLocale(language, table) {
  return {
    language,
    table,
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(language),
  };
}

/** A signal, so that whatever has called `t` is drawn again. */
const locale = signal(createLocale("en", {}));

/** @param {string} language @param {Table} table */
export function setLocale(language, table) {
  if (language !== shownLanguage()) locale.value = createLocale(language, table);
}

export function shownLanguage() {
  return locale.value.language;
}

/** The first preferred language that the page has, or else English.
 * @param {readonly string[]} tags such as "ja-JP" */
export function bestLanguage(tags) {
  const languages = tags.map((tag) => tag.toLowerCase().split("-")[0]);
  return languages.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(en, key);
}

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const { table, plurals, numbers } = locale.value;
  const message = table[key] ?? en[key];
  const template =
    typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** @typedef {{puzzle: {name: string}, start?: unknown}} Speaker  A game, or a board of it. */

/** The key of the game's own wording, or else the puzzle's, or else the general one, if there is any.
 * @param {Speaker} game @param {string} key */
export function keyFor({ puzzle: { name }, start }, key) {
  return [`${key}.${start ? "fixed" : "free"}.${name}`, `${key}.${name}`, key].find(hasMessage);
}

/** @param {Speaker} game @param {string} key @param {Record<string, string | number>} [values] */
export function tFor(game, key, values) {
  return t(keyFor(game, key) ?? key, values);
}

/** @param {number} time */
export function formatMoment(time) {
  return new Date(time).toLocaleString(shownLanguage(), { dateStyle: "medium", timeStyle: "short" });
}
