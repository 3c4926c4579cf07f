// Saved work, read into what the lists under Open show.

import { gameName } from "../../board/wording.js";
import { levelOf } from "../../levels/index.js";
import { levelName } from "../../levels/wording.js";
import { t, tFor } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { replay } from "../../model/rules.js";
import { boardOf, GAMES, sampleOf } from "../../puzzles/index.js";
import { toGame } from "../../session/saved/games.js";

/**
 * @typedef {object} Item
 * @property {string} key  In storage.
 * @property {Board} [board]  An empty pack has none.
 * @property {string} title
 * @property {string} details
 * @property {() => void} open
 * @property {number} [time]
 * @property {string} [name]  The one that it was given.
 * @property {boolean} [isPack]
 */

/** @param {Board} board */
function titleOf(board) {
  const level = levelOf(board);
  return level ? `${gameName(board)} · ${levelName(level)}` : gameName(board);
}

/** @param {Board} board */
const sizeOf = ({ rows, cols }) => t("size", { rows, cols });

/** @param {Session} session @param {Board} board @param {unknown} record */
function describeGame({ saved, play, openListed }, board, record) {
  const count = toGame(record).walk?.moves.length ?? 0;
  const state = saved.wins.get(codeOf(board)) ? t("library.won") : tFor(board, "made", { count });

  function open() {
    const code = codeOf(board);
    const pack = !levelOf(board) && saved.lists.packs().find(({ codes }) => codes.includes(code));
    if (pack) openListed(pack.key, "playing", pack.codes.indexOf(code));
    else play(board, { drawing: saved.drawings.idOf(code) });
  }

  return { board, title: titleOf(board), details: `${sizeOf(board)} · ${state}`, open };
}

/** @param {Session} session */
export function gameToContinue(session) {
  for (const { id, record } of session.saved.shelf("games")) {
    const [board, { walk }] = [boardOf(id), toGame(record)];
    const route = board && walk?.moves && !session.saved.wins.get(id) && replay(board, walk);
    if (board && route) return { ...describeGame(session, board, record), route };
  }
  return null;
}

/** @param {Session} session */
export function readShelves(session) {
  const { saved } = session;
  let unreadable = 0;

  /**
   * @param {Parameters<typeof saved.shelf>[0]} shelf
   * @param {(stored: {key: string, id: string, record: any}) => Omit<Item, "key"> | undefined} describe
   * @returns {Item[]}
   */
  function read(shelf, describe) {
    return saved.shelf(shelf).flatMap((stored) => {
      const { key, record } = stored;
      const item = describe(stored);
      if (!item) unreadable++;
      const name = typeof record?.name === "string" ? record.name : undefined;
      const time = new Date(record?.time).getTime() || undefined;
      return item ? [{ key, time, name, ...item, title: name ?? item.title }] : [];
    });
  }

  /** @param {unknown} code @param {(board: Board) => void} open */
  function plain(code, open) {
    const board = boardOf(code);
    return board && { board, title: titleOf(board), details: sizeOf(board), open: () => open(board) };
  }

  /** @param {{key: string}} stored */
  function describeList({ key }) {
    const list = saved.lists.get(key);
    const board = boardOf(list?.codes.find(boardOf));
    if (!list || (!board && !list.isPack)) return undefined;
    const { isPack, codes } = list;
    return {
      board,
      isPack,
      title: t(isPack ? "pack.title" : "library.pasted"),
      details: t("pack.count", { count: codes.length }),
      open: () =>
        board ? session.openListed(key, isPack ? "playing" : "draw") : session.showDialog("pack", key),
    };
  }

  const drawings = read("drawings", ({ id, record }) =>
    plain(record?.code, (board) => session.draw(board, { drawing: id })),
  );
  const games = read("games", ({ id, record }) => {
    const board = boardOf(id);
    return board && describeGame(session, board, record);
  });
  const samples = GAMES.map(sampleOf);
  const elsewhere = new Set(
    [...drawings, ...games]
      .flatMap(({ board }) => board ?? [])
      .concat(samples)
      .map(codeOf),
  );
  const lists = [...read("packs", describeList), ...read("pasted", describeList)];
  return {
    drawings,
    games,
    lists: lists.sort((a, b) => (b.time ?? 0) - (a.time ?? 0)),
    recent: read("opened", ({ id }) => plain(id, session.play)).filter(
      ({ board }) => board && !elsewhere.has(codeOf(board)),
    ),
    /** @type {Item[]} */
    samples: samples.map((board) => ({
      key: codeOf(board),
      board,
      title: gameName(board),
      details: sizeOf(board),
      open: () => session.draw(board),
    })),
    unreadable,
  };
}
