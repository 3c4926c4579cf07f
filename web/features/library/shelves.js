// Saved work, read into what the lists under Open show.

/** @import {Board} from "../../model/board.js" */
/** @import {Session} from "../../session/session.js" */
import { codeOf } from "../../model/link.js";
import { PUZZLES, readLinkOrNull, sampleOf } from "../../puzzles/index.js";
import { DRAWING } from "../../session/saved/drawings.js";
import { GAME, toGame } from "../../session/saved/games.js";
import { LIST } from "../../session/saved/lists.js";
import { OPENED } from "../../session/saved/saved.js";

/**
 * @typedef {object} Item
 * @property {string} key  In storage.
 * @property {Board} board
 * @property {() => void} open
 * @property {number} [time]
 * @property {string} [name]
 * @property {number} [boards]  Of a list.
 * @property {{moves: number, won: boolean}} [game]
 */

/** Every write draws the lists again, and a board that is the same object is not drawn again. @type {Map<unknown, Board | undefined>} */
const decoded = new Map();

/** @param {unknown} code */
function boardOf(code) {
  if (!decoded.has(code)) decoded.set(code, readLinkOrNull(code)?.board);
  return decoded.get(code);
}

/** @param {Session} session */
export function readShelves(session) {
  const { store, lists, drawings } = session.saved;
  let unreadable = 0;

  /** The newest first. @param {string} prefix @param {(id: string, record: any) => unknown} toCode @param {(id: string, record: any, board: Board) => Pick<Item, "open" | "boards" | "game">} describe */
  function shelf(prefix, toCode, describe) {
    /** @type {Item[]} */
    const items = store.keys(prefix).flatMap((key) => {
      const [id, record] = [key.slice(prefix.length), store.get(key)];
      const board = boardOf(toCode(id, record));
      if (!board) unreadable++;
      const time = new Date(record?.time).getTime() || undefined;
      const name = typeof record?.name === "string" ? record.name : undefined;
      return board ? [{ key, board, time, name, ...describe(id, record, board) }] : [];
    });
    return items.sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
  }

  /** @param {Board} board */
  const toPlay = (board) => () => session.open(board, { mode: "play" });
  const samples = PUZZLES.map(sampleOf);
  /** @param {Item} item */
  const isElsewhere = ({ board }) =>
    store.text(GAME + codeOf(board)) ||
    drawings.idOf(codeOf(board)) ||
    samples.some((each) => codeOf(each) === codeOf(board));

  return {
    drawings: shelf(
      DRAWING,
      (_, record) => record?.code,
      (drawing, _, board) => ({ open: () => session.open(board, { drawing }) }),
    ),
    games: shelf(
      GAME,
      (code) => code,
      (_, record, board) => {
        const { walk, won } = toGame(record);
        return { open: toPlay(board), game: { moves: walk?.moves.length ?? 0, won: won !== undefined } };
      },
    ),
    lists: shelf(
      LIST,
      (_, record) => record?.codes?.[0],
      (id, { codes }) => ({
        open: () => session.openListed(id, lists.bookmark(id).at % codes.length),
        boards: codes.length,
      }),
    ),
    recent: shelf(
      OPENED,
      (code) => code,
      (_, __, board) => ({ open: toPlay(board) }),
    ).filter((item) => !isElsewhere(item)),
    /** @type {Item[]} */
    samples: samples.map((board) => ({
      key: board.puzzle.name,
      board,
      open: () => session.open(board, { mode: session.mode.value }),
    })),
    unreadable,
  };
}
