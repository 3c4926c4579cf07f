import assert from "node:assert/strict";
import { test } from "node:test";
import {
  loadLanguage,
  loadRecent,
  loadSnapshot,
  mendRecent,
  saveRecent,
  saveSnapshot,
} from "../../web/model/storage.js";
import { frog, picture, slide } from "./support.js";

function memoryStore(room = Number.POSITIVE_INFINITY) {
  const items = new Map();
  const storage = {
    room,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (text.length > storage.room) throw new Error("full");
      items.set(key, text);
    },
  };
  return () => storage;
}

/** With a letter that no puzzle has yet. */
const NEW_PUZZLE = "gw1z020348001m3bUe6s";
const draft = (id, rows) => ({ id, board: frog(rows) });
const recent = (store) => loadRecent(store).map(({ board }) => picture(board));
const SNAPSHOT = {
  history: { states: [draft("a", "o."), draft("a", "oo"), draft("b", "..")], at: 1 },
  walk: { start: [0, 0], moves: "R" },
  mode: "play",
  played: { start: [0, 1], moves: "" },
  others: [slide("*.")],
};

test("a draft replaces its own entry and no other", () => {
  const store = memoryStore();
  saveRecent(store, draft("a", "o.."), 1);
  saveRecent(store, draft("a", "oo."), 2);
  saveRecent(store, draft("b", "oo."), 3);
  saveRecent(store, draft("b", "ooo"), 4);
  assert.deepEqual(recent(store), ["ooo", "oo."]);
});

test("boards that were only opened never push a drawing out", () => {
  for (const store of [memoryStore(), memoryStore(200)]) {
    saveRecent(store, { ...draft("a", "oo"), drawn: true }, 1);
    saveRecent(store, draft("reopened", "oo"), 2);
    for (let cols = 1; cols <= 30; cols++) saveRecent(store, draft(`link${cols}`, ".".repeat(cols)), 3);
    assert.deepEqual([recent(store)[0], recent(store).at(-1)], [".".repeat(30), "oo"]);
    assert.ok(recent(store).length <= 25);
  }
});

test("what a release stored still opens, and what a later one adds is left alone", () => {
  // Never change these: people hold them.
  const released = '{"id":"k3j","code":"gw1f0204GW009hGWBYPJVj","time":1798185600000,"drawn":true}';
  const later = [
    { id: "a", code: "gw2fLater", time: 1 },
    { id: "b", code: NEW_PUZZLE, time: 1 },
    { id: "c", code: "gw1s020348001m4wS3Tf", time: 1, notes: { title: "Mine" } },
  ];
  const store = memoryStore();
  store().setItem("gridwalk:language", "ko");
  store().setItem("gridwalk:recent", `[${released},null,${JSON.stringify(later).slice(1)}`);
  mendRecent(store);
  assert.deepEqual(loadRecent(store)[0], { board: frog("o.Do/..oo"), time: 1798185600000 });
  assert.equal(loadLanguage(store), "ko");
  saveRecent(store, { id: "d", board: slide("S.*/...") }, 1);
  assert.deepEqual(JSON.parse(store().getItem("gridwalk:recent")), [
    later[2],
    JSON.parse(released),
    later[0],
    later[1],
  ]);
});

test("a full store never gives up a drawing", () => {
  const store = memoryStore(150);
  const faults = ["o..", "oo.", "ooo"].map((rows) =>
    saveRecent(store, { ...draft(rows, rows), drawn: true }, 1),
  );
  assert.deepEqual(
    [faults, recent(store)],
    [
      [null, null, "full"],
      ["oo.", "o.."],
    ],
  );
});

test("a full store gives up the oldest boards that were only opened", () => {
  const store = memoryStore(120);
  for (const rows of ["o..", "oo.", "ooo"]) saveRecent(store, draft(rows, rows), 1);
  assert.deepEqual(recent(store), ["ooo", "oo."]);
});

test("a save that fails says why", () => {
  const blocked = () => assert.fail("blocked");
  const faults = [memoryStore(), memoryStore(10), blocked].map((store) =>
    saveRecent(store, draft("a", "o"), 1),
  );
  assert.deepEqual(faults, [null, "full", "blocked"]);
});

test("a damaged list keeps the boards that can be read, and is reported once", () => {
  for (const damage of [(text) => text.slice(0, -9), (text) => text.replace(/(.*gw1f)./, "$1Z")]) {
    const store = memoryStore();
    for (const rows of ["o..", "oo."]) saveRecent(store, draft(rows, rows), 1);
    assert.equal(mendRecent(store), false);
    store().setItem("gridwalk:recent", damage(store().getItem("gridwalk:recent")));
    assert.deepEqual([mendRecent(store), mendRecent(store), recent(store)], [true, false, ["oo."]]);
  }
});

test("a snapshot comes back with fresh ids that group its states as before", () => {
  const store = memoryStore();
  saveSnapshot(store, "tab", SNAPSHOT);
  const { history, walk, others, mode, played } = loadSnapshot(store, "tab");
  const [first, second, third] = history.states;
  assert.deepEqual(
    [history.at, picture(second.board), walk, others],
    [1, "oo", SNAPSHOT.walk, SNAPSHOT.others],
  );
  assert.deepEqual([mode, played], ["play", SNAPSHOT.played]);
  assert.equal(first.id, second.id);
  assert.equal(new Set(["a", second.id, third.id]).size, 3);
});

test("a snapshot that cannot be saved does not leave the old one behind", () => {
  const store = memoryStore();
  saveSnapshot(store, "tab", SNAPSHOT);
  store().room = 0;
  saveSnapshot(store, "tab", SNAPSHOT);
  assert.equal(loadSnapshot(store, "tab"), null);
});

test("a recent board whose time cannot be shown is left out", () => {
  for (const time of ["2020-01-01", null, 1e20]) {
    const store = memoryStore();
    saveRecent(store, draft("a", "o."), time);
    assert.deepEqual(recent(store), []);
  }
});

test("corrupt storage reads as empty", () => {
  const texts = [
    "{",
    "null",
    "7",
    "[null]",
    '[{"id":"tab","code":"gw1f"}]',
    '[{"id":"tab","states":[],"at":0}]',
  ];
  for (const text of texts) {
    const store = () => ({ getItem: () => text });
    assert.deepEqual([loadRecent(store), loadSnapshot(store, "tab")], [[], null]);
  }
});
