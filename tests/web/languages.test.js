import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { bestLanguage, keyFor, LANGUAGES, setLocale, t } from "../../web/locales/index.js";
import { GAMES } from "../../web/puzzles/index.js";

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

const ONLY_WITH_A_FACING = ["screenshot.facing"];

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
    for (const [, byGame, key] of source.matchAll(
      /\b(?:t\(|(tFor)\((?:[\w.]+|\{[\w, ]+\}), |key: )"([\w.]+)"/g,
    )) {
      assert.ok(
        has(key) || (byGame && GAMES.every((game) => keyFor(game, key) || ONLY_WITH_A_FACING.includes(key))),
        `${file}: ${key}`,
      );
      checked++;
    }
  }
  assert.ok(checked > 150);
});

test("no game names the things of another", () => {
  const things = {
    "frog fixed":
      /\b(frogs?|leaf|(the|no|marked|other|erase|are) leaves|ponds?|water|jumps?|sinks?)\b|\{count\} leaves|カエル|葉|池|水|跳|ジャンプ|沈|개구리|잎|연못|점프|뛰|뛸/i,
    "frog free": /\bstones?\b|石|(^| )돌[이은을의로 .]/i,
    "slide fixed": /\bcats?\b|ネコ|고양이/i,
    nobody: /\bballs?\b|ボール|(^| )공[이은을의 ]/i,
  };
  // These tell of several games or formats, or in a judge's terms. On paper there are always stones.
  const shared = /^(problem|mistake|judge\.refused|rule\.names|paper|game|error)\b/;
  const keys = new Set(Object.keys(en).map((key) => key.replace(/(\.fixed|\.free)?\.(frog|slide)$/, "")));
  const strays = [];
  for (const language of Object.keys(LANGUAGES)) {
    const table = whole(language);
    for (const game of GAMES) {
      const own = `${game.puzzle.name} ${game.start ? "fixed" : "free"}`;
      const shown = [...keys].flatMap((key) => (shared.test(key) ? [] : (keyFor(game, key) ?? [])));
      for (const key of shown)
        for (const [owner, words] of Object.entries(things))
          if (owner !== own && words.test(JSON.stringify(table[key])))
            strays.push(`${own}: ${language} ${key}`);
    }
  }
  assert.deepEqual(strays, []);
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
