import assert from "node:assert/strict";
import { test } from "node:test";
import { blankBoard } from "../../web/model/board.js";
import { encodeLink, findLinkCode, mayHoldMore } from "../../web/model/link.js";
import { readLink } from "../../web/puzzles/index.js";
import { frog, randomBoard, seeded, slide } from "./support.js";

const WALK = { start: [0, 2], moves: "DRUL" };

/** Never change these: people hold them. */
const RELEASED = [
  ["gw1f0204GW009hGWBYPJVj", frog("o.Do/..oo"), null],
  ["gw1f0204GW00BlGW0100029U7K2554", frog("o.Do/..oo"), WALK],
  ["gw1s020348001m4wS3Tf", slide("S.*/..."), null],
  ["gw1s010136000000009yTLD3", slide("."), { start: [0, 0], moves: "" }],
];

test("links of released versions keep their meaning", () => {
  for (const [code, board, walk] of RELEASED) {
    assert.deepEqual(readLink(code), { board, walk });
    assert.equal(encodeLink(board, walk), code);
  }
});

test("any board survives a link", () => {
  const random = seeded(1);
  const sizes = ["1x1", "1x300", "300x1", "7x11", "300x300"].map((size) => size.split("x").map(Number));
  const boards = [
    ...sizes.flatMap((size) => ["frog", "slide"].map((puzzle) => randomBoard(random, puzzle, ...size))),
    ...[..."URDLS"].flatMap((start) => [frog(start), frog(`o../..${start}`)]),
    slide("*./.S"),
  ];
  for (const board of boards) assert.deepEqual(readLink(encodeLink(board, null)), { board, walk: null });
});

test("a 30 by 30 link is short and plain", () => {
  assert.match(encodeLink(randomBoard(seeded(2), "slide", 30, 30), null), /^[0-9A-Za-z]{1,200}$/);
});

test("every cut and every altered character is refused", () => {
  const code = encodeLink(frog("o.Do/..oo"), WALK);
  for (let at = 0; at < code.length; at++) {
    const altered = code.slice(0, at) + (code[at] === "0" ? "1" : "0") + code.slice(at + 1);
    assert.throws(() => readLink(code.slice(0, at)), { kind: "damaged" });
    assert.throws(() => readLink(altered), { kind: "damaged" });
  }
});

test("a sound check value does not excuse an impossible board", () => {
  const start = (cell, facing = null) => ({ cell, facing });
  const boards = [
    blankBoard(frog("o").puzzle, 0, 3),
    { ...frog("o."), start: start([0, 1]) },
    { ...frog("oo/oo"), start: start([0, 2]) },
    { ...slide(".."), start: start([0, 0], "U") },
    { ...frog("o"), cells: Uint8Array.of(1, 1) },
    { ...frog("o"), cells: new Uint8Array(40) },
    { ...frog("o"), cols: 40 },
  ];
  for (const board of boards) assert.throws(() => readLink(encodeLink(board, null)), { kind: "damaged" });
});

test("a newer version and an oversized board are told apart from damage", () => {
  assert.throws(() => readLink("gw2fAnything"), { kind: "newer" });
  assert.throws(() => readLink(encodeLink({ ...frog("o"), rows: 301 }, null)), { kind: "too_large" });
});

test("the code is found among punctuation and tracking", () => {
  const [code] = RELEASED[0];
  const texts = [
    code,
    `Try (https://gw1.example/play/?utm_source=chat#${code}).`,
    `https://example.org/#${code}?fbclid=1`,
    `https://example.org/%23${code}`,
    ` "${code}"\n`,
  ];
  for (const text of texts) assert.equal(findLinkCode(text), code);
  assert.equal(findLinkCode("2 2\no.\n.U"), null);
});

test("only a link with nothing but prose around it bypasses the reader", () => {
  const [[code], [other]] = RELEASED;
  for (const text of [code, `Hello!\n\n[#${code}](https://a.example/#${code})\r\n解いてみて`])
    assert.equal(mayHoldMore(text, code), false, text);
  const company = [
    other,
    `${code}x`,
    "x=1&y=1&board=.",
    "puzz.link/p?goishi/1/1/0",
    "1 2\nRo",
    "ｏ．\nｏＵ",
    '"o","."',
  ];
  for (const more of company) assert.equal(mayHoldMore(`${code}\n${more}`, code), true, more);
});
