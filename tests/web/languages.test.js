import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { bestLanguage, LANGUAGES, setLocale, t } from "../../web/locales/index.js";
import { PUZZLES } from "../../web/puzzles/index.js";

const WEB = new URL("../../web/", import.meta.url);
const FILES = readdirSync(WEB, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
const FOLDERS = ["locales", ...FILES.filter((file) => file.endsWith("/strings"))];
/** By language, then by folder. */
const strings = {};
for (const language of Object.keys(LANGUAGES)) {
  strings[language] = {};
  for (const folder of FOLDERS)
    strings[language][folder] = (await import(new URL(`${folder}/${language}.js`, WEB))).default;
}
const whole = (language) => Object.assign({}, ...Object.values(strings[language]));
const en = whole("en");

const otherForm = (message) => message.other ?? message;
const gaps = (template) => [...new Set(template.match(/\{\w+\}/g))].sort();

test("the languages on offer are those that have strings, and no key is in two folders", () => {
  const names = FILES.flatMap((file) => /(?:\/strings|^locales)\/(\w\w)\.js$/.exec(file)?.[1] ?? []);
  assert.deepEqual([...new Set(names)].sort(), Object.keys(LANGUAGES).sort());
  assert.equal(Object.values(strings.en).flatMap(Object.keys).length, Object.keys(en).length);
});

for (const language of Object.keys(LANGUAGES)) {
  const table = whole(language);

  test(`${language} has every string, with the same gaps`, () => {
    for (const folder of FOLDERS)
      assert.deepEqual(Object.keys(strings[language][folder]).sort(), Object.keys(strings.en[folder]).sort());
    for (const key of Object.keys(en))
      assert.deepEqual(gaps(otherForm(table[key])), gaps(otherForm(en[key])), key);
  });

  test(`${language} has a form for each of its plural categories`, () => {
    const categories = new Intl.PluralRules(language).resolvedOptions().pluralCategories.sort();
    for (const key of Object.keys(en).filter((each) => en[each].other))
      assert.deepEqual(table[key].other ? Object.keys(table[key]).sort() : ["other"], categories, key);
  });
}

test("no sentence is left in English", () => {
  for (const language of Object.keys(LANGUAGES).filter((each) => each !== "en"))
    for (const [key, message] of Object.entries(whole(language)))
      assert.doesNotMatch(otherForm(message), /[a-z]+ [a-z]+ [a-z]+/, `${language} ${key}`);
});

test("every key that is spelled out has a string, for every puzzle", () => {
  const has = (key) => key in en;
  let checked = 0;
  for (const file of FILES.filter((each) => /\.jsx?$/.test(each))) {
    const source = readFileSync(new URL(file, WEB), "utf8");
    for (const [, byPuzzle, key] of source.matchAll(/\b(?:t\(|(tFor)\([\w.]+, |key: )"([\w.]+)"/g)) {
      assert.ok(
        has(key) || (byPuzzle && PUZZLES.every(({ name }) => has(`${key}.${name}`) || key === "faces")),
        `${file}: ${key}`,
      );
      checked++;
    }
  }
  assert.ok(checked > 150);
});

test("the browser's first language that is on offer wins", () => {
  assert.equal(bestLanguage(["", "fr", "KO-kr", "ja"]), "ko");
  assert.equal(bestLanguage(["en-GB", "ja"]), "en");
  assert.equal(bestLanguage(["kok", "constructor"]), "en");
});

test("plurals and numbers follow the language", () => {
  const words = () => [1, 30000].map((count) => t("solved", { count }));
  assert.deepEqual(words(), ["Solved in 1 move", "Solved in 30,000 moves"]);
  setLocale("ja", whole("ja"));
  assert.deepEqual(words(), ["1手で解けました", "30,000手で解けました"]);
  setLocale("en", {});
});
