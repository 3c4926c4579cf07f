import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { en } from "../../web/locales/en.js";
import { bestLanguage, hasMessage, LANGUAGES, setLocale, t } from "../../web/locales/index.js";

const WEB = new URL("../../web/", import.meta.url);
const TABLES = new URL("locales/tables/", WEB);
const tables = { en };
for (const file of readdirSync(TABLES))
  tables[file.replace(".js", "")] = (await import(new URL(file, TABLES))).default;

const otherForm = (message) => message.other ?? message;
const gaps = (template) => [...new Set(template.match(/\{\w+\}/g))].sort();

test("the languages on offer are those that have a table", () => {
  assert.deepEqual(Object.keys(tables).sort(), Object.keys(LANGUAGES).sort());
});

for (const [language, table] of Object.entries(tables)) {
  test(`${language} has every string, with the same gaps`, () => {
    assert.deepEqual(Object.keys(table), Object.keys(en));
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
  for (const [language, table] of Object.entries(tables).filter(([, each]) => each !== en))
    for (const [key, message] of Object.entries(table))
      assert.doesNotMatch(otherForm(message), /[a-z]+ [a-z]+ [a-z]+/, `${language} ${key}`);
});

test("every key that the views spell out has a string", () => {
  const keys = readdirSync(new URL("view/", WEB), { recursive: true })
    .filter((file) => /\.jsx?$/.test(file))
    .flatMap((file) => [...readFileSync(new URL(`view/${file}`, WEB), "utf8").matchAll(/\bt\("([\w.]+)"/g)])
    .map(([, key]) => key);
  assert.ok(keys.includes("solve"));
  assert.deepEqual(
    keys.filter((key) => !hasMessage(key)),
    [],
  );
});

test("the browser's first language that is on offer wins", () => {
  assert.equal(bestLanguage(["", "fr", "KO-kr", "ja"]), "ko");
  assert.equal(bestLanguage(["en-GB", "ja"]), "en");
  assert.equal(bestLanguage(["kok", "constructor"]), "en");
});

test("plurals and numbers follow the language", () => {
  const words = () => [1, 30000].map((count) => t("solved.slide", { count }));
  assert.deepEqual(words(), ["Solved in 1 move", "Solved in 30,000 moves"]);
  setLocale("ja", tables.ja);
  assert.deepEqual(words(), ["1手で解けました", "30,000手で解けました"]);
  setLocale("en", en);
});
