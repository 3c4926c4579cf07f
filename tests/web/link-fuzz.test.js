// Whatever the decoder is given, it returns a sound board or throws LinkError.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isOpen, MAX_SIDE } from "../../web/model/board.js";
import { encodeLink, findLinkCode, LinkError } from "../../web/model/link.js";
import { replay } from "../../web/model/rules.js";
import { readLink } from "../../web/puzzles/index.js";
import { randomBoard, seeded } from "./support.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const random = seeded(7);
const below = (limit) => Math.floor(random() * limit);
const noise = (alphabet, length) => Array.from({ length }, () => alphabet[below(alphabet.length)]).join("");

/** Adds the right check value, so that garbage gets past it. */
function sealed(text) {
  let crc = ~0;
  for (const byte of Buffer.from(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  const groups = [22, 11, 0].map((shift) => (~crc >>> shift) & 2047);
  return text + groups.map((group) => DIGITS[Math.floor(group / 62)] + DIGITS[group % 62]).join("");
}

function opens(code) {
  let decoded;
  try {
    decoded = readLink(code);
  } catch (error) {
    assert.ok(error instanceof LinkError, `${code}: ${error}`);
    return false;
  }
  const { board, walk } = decoded;
  assert.ok([board.rows, board.cols].every((side) => side >= 1 && side <= MAX_SIDE));
  assert.ok(!board.start || isOpen(board, board.start.cell));
  assert.equal(encodeLink(board, walk), code);
  if (walk) assert.doesNotThrow(() => replay(board, walk));
  return true;
}

test("noise is refused", () => {
  for (let round = 0; round < 5000; round++) {
    const text = ["", "gw", "gw1f", "#gw1s"][below(4)] + noise(`${DIGITS}#%-_ \n\0é\ud83d`, below(40));
    assert.equal(opens(text) || opens(findLinkCode(text) ?? ""), false);
  }
});

test("garbage under a right check value is a board or is refused", () => {
  let opened = 0;
  for (let round = 0; round < 20_000; round++) {
    const board = randomBoard(random, ["frog", "slide"][below(2)], 1 + below(6), 1 + below(6));
    board.cells[0] = 1;
    if (below(2)) board.start = { cell: [0, 0], facing: null };
    const walk = below(2) ? { start: [0, 0], moves: noise("URDL", below(9)) } : null;
    const text = encodeLink(board, walk).slice(0, -6);
    const at = 4 + below(text.length - 4);
    const reach = round % 10 ? 3 : 60;
    opened += opens(sealed(text.slice(0, at) + noise(DIGITS, below(reach)) + text.slice(at + below(reach))));
  }
  assert.ok(opened > 2000 && opened < 18_000, `${opened} opened`);
});
