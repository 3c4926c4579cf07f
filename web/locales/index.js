import { en } from "./en.js";

/**
 * A template with {named} gaps, or one for each plural category of the value `count`.
 * @typedef {string | (Partial<Record<Intl.LDMLPluralRule, string>> & {other: string})} Message
 */

const LANGUAGE = "en";
const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LANGUAGE);
const moments = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** @param {string} key */
export function hasMessage(key) {
  return Object.hasOwn(en, key);
}

/** @param {string} key @param {Record<string, string | number>} values */
export function t(key, values = {}) {
  const message = en[key];
  const template =
    typeof message === "string" ? message : (message[plurals.select(Number(values.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** @param {number} time */
export function formatMoment(time) {
  return moments.format(time);
}
