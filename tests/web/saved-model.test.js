// Random sequences of what people do, in several tabs, against a plain model of what they must still be able to reach.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readShelves } from "../../web/features/library/shelves.js";
import { playingOf } from "../../web/features/play/playing.js";
import { blankBoard } from "../../web/model/board.js";
import { clear } from "../../web/model/edits.js";
import { codeOf } from "../../web/model/link.js";
import { PUZZLES } from "../../web/puzzles/index.js";
import { openTab } from "./fake-tab.js";

const SIDE = 6;

/** The bits of the number are in its last rows, so that no two strokes give the same board. */
function numbered(puzzle, number) {
  const cells = new Uint8Array(SIDE * SIDE)
    .fill(1)
    .map((one, at) => (at < 3 * SIDE ? one : (number >> (at - 3 * SIDE)) & 1));
  return { ...blankBoard(puzzle, SIDE, SIDE), cells, start: { cell: [1, 1], facing: null } };
}

const shown = (tab) => codeOf(tab.board.value);
const savedCodes = (tab) =>
  readShelves(tab)
    .drawings.map(({ board }) => codeOf(board))
    .sort();
const pick = (items, choice) => items[choice % items.length];

/** Each does one thing in a tab, and brings the model up to date. A returned tab takes the old one's place. */
const ACTIONS = {
  draw(model, tab) {
    tab.switchMode("edit");
    const before = shown(tab);
    tab.desk.edit((board) => numbered(board.puzzle, ++model.boards));
    model.drawings.delete(before);
    model.drawings.add(shown(tab));
    const { list } = tab.desk.entry.value;
    if (list) model.listed.set(`${list.id} ${list.at}`, shown(tab));
  },

  /** Some presses of Undo in a row. */
  undo(model, tab, choice) {
    tab.switchMode("edit");
    const [before, saved] = [shown(tab), savedCodes(tab)];
    const { states, at } = tab.desk.histories.value[0];
    const wasLatest = at === states.length - 1;
    let hasLeft = false;
    for (let press = 0; press <= choice % 6 && tab.mode.value === "edit"; press++) {
      hasLeft ||= tab.desk.crosses(-1);
      tab.undoing.undo();
    }
    model.listed.clear();
    if (hasLeft && wasLatest && saved.includes(before))
      assert.ok(savedCodes(tab).includes(before), "Undo lost the drawing that it left");
    ACTIONS.followed(model, tab, before, saved);
  },

  redo(model, tab) {
    tab.switchMode("edit");
    const [before, saved] = [shown(tab), savedCodes(tab)];
    tab.undoing.redo();
    model.listed.clear();
    ACTIONS.followed(model, tab, before, saved);
  },

  /** Within one drawing, Undo and Redo may change the one that was on show, and no other. */
  followed(model, tab, before, saved) {
    const now = savedCodes(tab);
    assert.ok(now.length >= saved.length);
    if (now.includes(before) || !model.drawings.delete(before)) return;
    for (const code of now.filter((each) => !saved.includes(each))) model.drawings.add(code);
  },

  clear: (_, tab) => tab.open(clear(tab.board.value)),
  link: (model, tab, choice) => void tab.openLink(codeOf(numbered(pick(PUZZLES, choice), ++model.boards))),
  switch: (_, tab, choice) => tab.desk.switchPuzzle(pick(PUZZLES, choice)),

  open(_, tab, choice) {
    const { drawings, games, lists, samples } = readShelves(tab);
    pick([...drawings, ...games, ...lists, ...samples], choice).open();
  },

  list(model, tab, choice) {
    const codes = [1, 2, 3].map(() => codeOf(numbered(pick(PUZZLES, choice), ++model.boards)));
    model.lists++;
    tab.openListed(tab.saved.lists.keep({ codes, time: 1 }), 0);
  },

  page(model, tab, choice) {
    const { list } = tab.desk.entry.value;
    if (!list) return;
    const edited = model.listed.get(`${list.id} ${choice % 3}`);
    tab.openListed(list.id, choice % 3);
    if (model.drawings.has(edited)) assert.equal(shown(tab), edited);
  },

  play(model, tab, choice) {
    tab.switchMode("play");
    const before = tab.game.walk.value?.moves;
    if (before !== undefined) assert.equal(before, model.games.get(shown(tab)) ?? "");
    playingOf(tab).move(pick("URDL", choice));
    if (tab.game.walk.value?.moves) model.games.set(shown(tab), tab.game.walk.value.moves);
  },

  reload(_, tab) {
    const next = tab.reload();
    assert.deepEqual([shown(next), next.mode.value], [shown(tab), tab.mode.value]);
    return next;
  },

  revisit(_, tab, choice) {
    const next = tab.revisit(choice % 2 ? shown(tab) : "");
    assert.deepEqual(
      [shown(next), next.mode.value, savedCodes(next)],
      [shown(tab), tab.mode.value, savedCodes(tab)],
    );
    return next;
  },
};

const NAMES = [
  "draw",
  "draw",
  "draw",
  "play",
  "play",
  ...Object.keys(ACTIONS).filter((name) => name !== "followed"),
];
const step = fc.record({ name: fc.constantFrom(...NAMES), tab: fc.nat(2), choice: fc.nat(30) });

function run(steps) {
  const model = { boards: 0, lists: 0, drawings: new Set(), games: new Map(), listed: new Map() };
  const tabs = [openTab()];
  for (const { name, tab: wanted, choice } of steps) {
    const at = Math.min(wanted >> 1, tabs.length);
    tabs[at] ??= tabs[0].revisit();
    tabs[at].saved.store.refresh();
    tabs[at] = ACTIONS[name](model, tabs[at], choice) ?? tabs[at];
  }

  const visitor = openTab({ lasting: tabs[0].lasting });
  const { drawings, games, lists } = readShelves(visitor);
  const reach = (item) => [item.open(), shown(visitor), visitor.game.walk.value?.moves].slice(1);
  const reached = drawings.map((item) => reach(item)[0]);
  assert.deepEqual(
    [...model.drawings].filter((code) => !reached.includes(code)),
    [],
  );
  assert.deepEqual(new Map(games.map(reach)), model.games);
  assert.equal(lists.length, model.lists);
}

test("every drawing, game and list can still be reached", () => {
  fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 60, size: "max" }), run), {
    seed: 1,
    numRuns: 400,
  });
});
