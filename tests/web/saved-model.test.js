// Random sequences of what people do in two tabs, against a plain model of what is saved and what each tab shows.
// MODEL_SEED and MODEL_RUNS in the environment make a longer hunt.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readShelves } from "../../web/features/library/shelves.js";
import { createArranging } from "../../web/features/pack/arranging.js";
import { blankBoard } from "../../web/model/board.js";
import { codeOf } from "../../web/model/link.js";
import { decodePack, encodePack, PACK_PREFIX } from "../../web/model/pack.js";
import { boardOf, PUZZLES } from "../../web/puzzles/index.js";
import { movesIn, openTab, packLink, play, setClock, undo, wait } from "./fake-tab.js";

const SIDE = 5;
const PAUSES_MS = [1, 1, 200, 1000];

/**
 * The model is kept by the rules of saved work, and takes only ids from the page.
 * - `drawings`: a code by id. `packs`: {name, entries} by key. `pasted`: codes by key. `games`: moves by code.
 * - `past`: every code that a document has held, by document.
 * - `windows`: for each tab, its page, its history, and its open dialog.
 */
function createModel() {
  const [drawings, packs, pasted, games, past] = Array.from({ length: 5 }, () => new Map());
  return { boards: 0, drawings, packs, pasted, games, past, wins: new Set(), windows: [] };
}

/** The bits of a new number are in its last rows, so no two are alike. Every fifth can be won with one move. */
function newBoard(model, choice) {
  const number = ++model.boards;
  const cells = new Uint8Array(SIDE * SIDE).map((_, at) =>
    at < 2 * SIDE ? 1 : (number >> (at - 2 * SIDE)) & 1,
  );
  const start = { cell: [0, 0], facing: null };
  if (choice % 5) return { ...blankBoard(pick(PUZZLES, choice), SIDE, SIDE), cells, start };
  return { ...blankBoard(PUZZLES[1], 1, Math.min(number + 1, 300)), start };
}

const pick = (items, choice) => items[choice % items.length];
const codeShown = ({ page }) => codeOf(page.board.value);
const entryOf = ({ entries, at }) => entries[at];
const codesOf = ({ entries }) => entries.map(({ code }) => code);
const slotOf = (model, { list, slot }) => model.packs.get(list)?.entries.find((each) => each.slot === slot);
const savedCode = (model, entry) => slotOf(model, entry)?.code ?? model.drawings.get(entry.drawing);
const documentOf = (model, entry) => (slotOf(model, entry) ? `${entry.list}/${entry.slot}` : entry.drawing);

/** The page has gone to a place that must show this board. */
function arrived(window, screen, code, { replace } = {}) {
  const { drawing, list, slot } = window.page.place.value;
  if (screen !== "home") assert.equal(codeShown(window), code);
  if (!replace) window.entries.length = ++window.at;
  window.entries[window.at] = { screen, drawing, list, slot, seen: new Set([code]) };
  window.dialog = null;
}

function turnTo(window, screen) {
  const [from, code] = [entryOf(window), codeShown(window)];
  if (from.screen === "home") return false;
  if (window.dialog) ACTIONS.closeDialog(null, window);
  if (from.screen === screen) return true;
  window.page.go(window.page.sameBoardOn(screen));
  arrived(window, screen, code);
  return true;
}

/** What was in front has changed from `before` to what is shown. */
function edited(model, window, before) {
  const [entry, code] = [entryOf(window), codeShown(window)];
  const document = documentOf(model, entry);
  model.past.set(document, [...(model.past.get(document) ?? []), before, code]);
  if (slotOf(model, entry)) slotOf(model, entry).code = code;
  else model.drawings.set(entry.drawing, code);
}

function openPackDialog(model, window, choice) {
  if (window.dialog?.arranging) return window.dialog;
  const { page } = window;
  const key = page.list.value?.isPack
    ? page.list.value.key
    : (pick([...model.packs.keys()], choice) ?? page.saved.lists.newPackKey());
  ACTIONS.closeDialog(model, window);
  page.showDialog("pack", key);
  const arranging = createArranging(page, key);
  window.dialog = { key, arranging, giveUp: page.claimUndo(arranging), opposites: [] };
  return window.dialog;
}

/** A pack that was deleted under its dialog begins again. */
function packOf(model, key) {
  if (!model.packs.has(key)) model.packs.set(key, { entries: [] });
  return model.packs.get(key);
}

function moveSlot({ entries }, slot, steps) {
  const at = entries.findIndex((each) => each.slot === slot);
  if (at >= 0) entries.splice(Math.max(at + steps, 0), 0, ...entries.splice(at, 1));
}

function dropSlot(pack, slot) {
  pack.entries = pack.entries.filter((each) => each.slot !== slot);
}

const shelfOf = (model, key) =>
  ({ drawing: model.drawings, pack: model.packs, pasted: model.pasted, game: model.games })[
    key.split(":")[0]
  ];
const idOf = (key) => (/^(drawing|game):/.test(key) ? key.split(":")[1] : key);

/** Each does one thing in a tab, and brings the model up to date. */
const ACTIONS = {
  draw(model, window, choice) {
    if (!turnTo(window, "draw")) return;
    const [before, board] = [codeShown(window), newBoard(model, choice)];
    window.page.editor.edit(() => board);
    assert.equal(codeShown(window), codeOf(board));
    edited(model, window, before);
  },

  /** Ctrl+Z or Ctrl+Y, on whatever is in front. */
  undo(model, window, choice) {
    const { page, dialog } = window;
    const [entry, before] = [entryOf(window), codeShown(window)];
    const [isRedo, wasUntouched] = [choice % 4 === 0, !page.isDrawing.value];
    if (isRedo) page.undoing()?.redo?.();
    else undo(page);
    if (dialog) {
      if (!isRedo) dialog.opposites?.pop()?.(packOf(model, dialog.key));
    } else if (entry.screen === "playing") {
      assert.equal(codeShown(window), before);
      if (model.games.has(before)) model.games.set(before, movesIn(page));
    } else if (entry.cleared && wasUntouched && !isRedo) {
      window.entries[window.at] = { ...entry.cleared, cleared: null };
    } else if (entry.screen === "draw" && codeShown(window) !== before) {
      const held = [...(model.past.get(documentOf(model, entry)) ?? []), ...entry.seen];
      assert.ok(held.includes(codeShown(window)), "Undo left its document");
      edited(model, window, before);
    }
  },

  clear(_, window) {
    if (!turnTo(window, "draw")) return;
    const [from, before] = [entryOf(window), codeShown(window)];
    window.page.clear();
    if (codeShown(window) === before) return;
    arrived(window, "draw", codeShown(window));
    entryOf(window).cleared = from;
  },

  play(model, window, choice) {
    if (!turnTo(window, "playing")) return;
    const [{ page }, code] = [window, codeShown(window)];
    const before = movesIn(page);
    if (before === undefined) return;
    assert.equal(before, model.games.get(code) ?? "");
    if (movesIn(play(page, pick("RDRLU", choice))) !== before) model.games.set(code, movesIn(page));
    if (movesIn(page) !== before && page.game.route.value.complete) model.wins.add(code);
  },

  link(model, window, choice) {
    const code = codeOf(newBoard(model, choice));
    if (choice % 2) window.page.visit(code);
    else window.page.openLink(code);
    arrived(window, "playing", code);
  },

  packLink(model, window, choice) {
    const boards = [1, 2, 3].map((more) => newBoard(model, choice + more));
    window.page.visit(encodePack({ boards, title: "Pack", author: "" }));
    const { key, slots } = window.page.list.value;
    model.packs.set(key, {
      name: "Pack",
      entries: boards.map((each, at) => ({ slot: slots[at], code: codeOf(each) })),
    });
    arrived(window, "playing", codeOf(boards[0]));
  },

  paste(model, window, choice) {
    const codes = [1, 2].map((more) => codeOf(newBoard(model, choice + more)));
    const key = window.page.saved.lists.keepPasted({ codes });
    window.page.openListed(key, "draw", 0);
    model.pasted.set(key, codes);
    arrived(window, "draw", codes[0]);
  },

  turn(model, window) {
    const { page } = window;
    if (!page.list.value) return;
    const { key, at } = page.list.value;
    page.turn(1);
    arrived(
      window,
      entryOf(window).screen,
      pick(model.pasted.get(key) ?? codesOf(model.packs.get(key)), at + 1),
      { replace: true },
    );
  },

  open(model, window, choice) {
    const { drawings, games, samples } = readShelves(window.page);
    const item = pick([...drawings, ...games, samples[0]], choice);
    item.open();
    arrived(window, games.includes(item) ? "playing" : "draw", codeOf(item.board));
    if (drawings.includes(item)) assert.equal(model.drawings.get(entryOf(window).drawing), codeShown(window));
  },

  openPack(model, window, choice) {
    const [key, pack] = pick([...model.packs], choice) ?? [];
    if (!pack?.entries.length) return;
    window.page.openListed(key, "playing", choice % pack.entries.length);
    arrived(window, "playing", pick(codesOf(pack), choice));
  },

  home(_, window) {
    window.page.go({ screen: "home" });
    arrived(window, "home");
  },

  addToPack(model, window, choice) {
    const { key, arranging, opposites } = openPackDialog(model, window, choice);
    const board = choice % 2 ? window.page.board.value : newBoard(model, choice);
    arranging.add([board]);
    const slot = window.page.saved.lists.get(key).slots.at(-1);
    packOf(model, key).entries.push({ slot, code: codeOf(board) });
    opposites.push((pack) => dropSlot(pack, slot));
  },

  removeFromPack(model, window, choice) {
    const { key, arranging, opposites } = openPackDialog(model, window, choice);
    const { entries = [] } = model.packs.get(key) ?? {};
    const [at, entry] = [choice % entries.length, pick(entries, choice)];
    if (!entry) return;
    arranging.remove(entry.slot);
    dropSlot(model.packs.get(key), entry.slot);
    opposites.push(
      (pack) => pack.entries.some(({ slot }) => slot === entry.slot) || pack.entries.splice(at, 0, entry),
    );
  },

  reorder(model, window, choice) {
    const { key, arranging, opposites } = openPackDialog(model, window, choice);
    const { slot } = pick(model.packs.get(key)?.entries.slice(1) ?? [], choice) ?? {};
    if (!slot) return;
    arranging.move(slot, -1);
    moveSlot(model.packs.get(key), slot, -1);
    opposites.push((pack) => moveSlot(pack, slot, 1));
  },

  retitle(model, window, choice) {
    const { key } = openPackDialog(model, window, choice);
    packOf(model, key).name = `Pack ${++model.boards}`;
    window.page.saved.lists.label(key, "name", model.packs.get(key).name);
  },

  otherDialog(model, window) {
    ACTIONS.closeDialog(model, window);
    window.page.showDialog("help");
    window.dialog = {};
  },

  closeDialog(_, window) {
    window.page.showDialog(null);
    window.dialog = null;
  },

  remove(model, window, choice) {
    const { drawings, games, lists } = readShelves(window.page);
    const { key } = pick([...drawings, ...lists, ...games], choice) ?? {};
    if (!key) return;
    window.removed = {
      key,
      value: shelfOf(model, key).get(idOf(key)),
      bringBack: window.page.saved.remove(key),
    };
    shelfOf(model, key).delete(idOf(key));
  },

  /** If it has been made again since, both are kept. */
  bringBack(model, window) {
    const { key, value, bringBack } = window.removed ?? {};
    if (!key) return;
    window.removed = null;
    bringBack();
    const [shelf, id] = [shelfOf(model, key), idOf(key)];
    if (!shelf.has(id)) shelf.set(id, value);
    else if (shelf !== model.games) shelf.set(`${id}-${Date.now()}`, value);
    else {
      const { moves = "" } = JSON.parse(window.page.saved.gameText(id)).walk ?? {};
      assert.ok([value, shelf.get(id)].includes(moves));
      shelf.set(id, moves);
    }
  },

  backUp(model, window) {
    model.backup = { text: window.page.saved.exportBackup(), work: workOf(model) };
  },

  /** Nothing changes, and all that the backup holds is there. What it added is then part of the model. */
  restore(model, { page }) {
    if (!model.backup) return;
    const { key } = page.saved.importBackup(model.backup.text);
    assert.equal(key, page.saved.fault.value ? "backup.unsaved" : "backup.done");
    const found = readWork(page);
    const before = workOf(model);
    for (const name of ["drawings", "packs", "pasted"])
      for (const [id, value] of found[name]) if (!model[name].has(id)) model[name].set(id, value);
    model.games = found.games;
    assert.deepEqual(workOf(model), [...new Set([...before, ...model.backup.work])].sort());
  },

  /** Nothing more fits, or only a little, or there is room again. */
  fill(_, { page: { lasting } }, choice) {
    lasting.room =
      lasting.room < Infinity ? Infinity : [...lasting.map].flat().join("").length + (choice % 3) * 100 - 100;
  },

  travel(_, window, choice) {
    const steps = pick([-1, -1, 1, -2, 1], choice);
    if (!window.entries[window.at + steps]) return;
    window.page.travel(steps);
    Object.assign(window, { at: window.at + steps, dialog: null });
  },

  reload(_, window) {
    Object.assign(window, { page: window.page.reload(), dialog: null, removed: null });
  },

  /** Only when the page has not warned that work is unsaved. */
  revisit(_, window) {
    if (window.page.lasting.room < Infinity) return;
    const entries = [{ ...entryOf(window), cleared: null }];
    Object.assign(window, {
      page: window.page.revisit(),
      entries,
      at: 0,
      dialog: null,
      removed: null,
    });
  },
};

/** What a page lists under Open, in the model's shape. */
function readWork(page) {
  const { drawings, games, lists, unreadable } = readShelves(page);
  assert.equal(unreadable, 0);
  const kept = lists.map(({ key }) => page.saved.lists.get(key));
  const toPack = ({ name, codes, slots }) => ({
    ...(name && { name }),
    entries: codes.map((code, at) => ({ slot: slots[at], code })),
  });
  return {
    drawings: new Map(drawings.map(({ key, board }) => [idOf(key), codeOf(board)])),
    packs: new Map(kept.filter(({ isPack }) => isPack).map((pack) => [pack.key, toPack(pack)])),
    pasted: new Map(kept.filter(({ isPack }) => !isPack).map(({ key, codes }) => [key, codes])),
    games: new Map(
      games.map(({ key }) => [idOf(key), JSON.parse(page.saved.gameText(idOf(key))).walk?.moves ?? ""]),
    ),
  };
}

/** The same without ids, which an import does not keep. */
function workOf({ drawings, packs, pasted, games }) {
  const lines = [
    ...[...drawings.values()].map((code) => `drawing ${code}`),
    ...[...packs.values()].map((pack) => `pack ${pack.name} ${codesOf(pack)}`),
    ...[...pasted.values()].map((codes) => `pasted ${codes}`),
    ...[...games.keys()].map((code) => `game ${code}`),
  ];
  return [...new Set(lines)].sort();
}

function checkSaved(model, page) {
  const { drawings, packs, pasted, games, wins } = model;
  assert.deepEqual(readWork(page), { drawings, packs, pasted, games });
  for (const code of wins) assert.ok(page.saved.wins.get(code), "A win is lost");
}

function checkLink(model, page, key) {
  const pack = model.packs.get(key);
  const link = packLink(page, key);
  if (!pack?.entries.length) return assert.equal(link, null);
  const { boards, title } = link.startsWith(PACK_PREFIX)
    ? decodePack(link, PUZZLES)
    : { boards: [boardOf(link)], title: "" };
  assert.deepEqual([boards.map(codeOf), title], [codesOf(pack), pack.name ?? ""]);
  if (page.list.value?.key === key)
    assert.equal(codeOf(boards[page.list.value.at]), codeOf(page.board.value));
}

function checkShown(model, window) {
  const [{ page }, entry] = [window, entryOf(window)];
  assert.equal(page.place.value.screen, entry.screen);
  assert.equal(Boolean(page.dialog.value), Boolean(window.dialog));
  if (window.dialog?.key) checkLink(model, page, window.dialog.key);
  if (entry.screen === "home") return;
  const code = savedCode(model, entry);
  if (code) entry.seen.add(code);
  assert.ok(code ? codeShown(window) === code : entry.seen.has(codeShown(window)), "Another board is shown");
  assert.equal(Boolean(page.list.value?.isPack), Boolean(slotOf(model, entry)));
  if (page.list.value?.isPack) checkLink(model, page, entry.list);
}

function run(steps) {
  setClock(new Date(2027, 0, 8, 12));
  const model = createModel();
  const first = openTab();
  model.windows = [first, first.another()].map((page) => ({ page, entries: [], at: -1 }));
  for (const window of model.windows) arrived(window, "draw", codeShown(window));

  for (const { name, isOther, choice, pause } of steps) {
    // What did not fit is in one tab alone, where the person then stays. saved.test.js has one who does not.
    const unsaved = () => model.windows.find(({ page }) => page.saved.fault.value);
    const window = unsaved() ?? model.windows[Number(isOther)];
    const { dialog } = window;
    ACTIONS[name](model, window, choice);
    if (window.dialog !== dialog) dialog?.giveUp?.();
    for (const milliseconds of [0, pause]) {
      wait(milliseconds);
      for (const { page } of [window, ...model.windows]) page.hear();
    }
    for (const each of model.windows) {
      // The other tab may see any part of what did not fit.
      if (unsaved() && each !== window) entryOf(each).seen.add(codeShown(each));
      else checkShown(model, each);
    }
    checkSaved(model, window.page);
  }

  first.lasting.room = Infinity;
  for (const { page } of model.windows) page.close();
  const [visitor, elsewhere] = [openTab({ lasting: first.lasting }), openTab()];
  checkSaved(model, visitor);
  assert.equal(elsewhere.saved.importBackup(visitor.saved.exportBackup()).key, "backup.done");
  assert.deepEqual([workOf(readWork(elsewhere)), readWork(elsewhere).games], [workOf(model), model.games]);
  for (const code of model.wins) assert.ok(elsewhere.saved.wins.get(code), "A win is not in the backup");
}

const COMMON = ["draw", "draw", "draw", "undo", "undo", "undo", "play", "play", "travel", "travel", "travel"];
const step = fc.record({
  name: fc.constantFrom(...COMMON, ...Object.keys(ACTIONS)),
  isOther: fc.constantFrom(false, false, true),
  choice: fc.nat(59),
  pause: fc.constantFrom(...PAUSES_MS),
});

test("nothing is lost, each tab shows its place, and a pack's link holds the pack that is shown", () => {
  fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 60, size: "max" }), run), {
    seed: Number(process.env.MODEL_SEED ?? 1),
    numRuns: Number(process.env.MODEL_RUNS ?? 200),
    includeErrorInReport: true,
  });
});
