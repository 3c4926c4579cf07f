// Opens text and files. What cannot be opened leaves the board alone and says why.

import { isLarge, sameBoard } from "../../model/board.js";
import { codeOf, findLinkCode, LinkError, mayHoldMore } from "../../model/link.js";
import { decodePack, PACK_PREFIX } from "../../model/pack.js";
import { PUZZLES, readLink, readLinkOrNull } from "../../puzzles/index.js";
import { OVERSIZED } from "../../session/oversized.js";

const MAX_INPUT_MIB = 32;
const BACKUP_BEGINS = /^\s*\{\s*"gridwalk"\s*:/;

/** The bytes as they are, for the solver's reader.
 * @param {File} file @returns {Promise<string>} */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * One board is kept as a drawing, and several as a list.
 * @param {Session} session @param {Board[]} boards
 * @param {{code?: string | null, name?: string}} source  `code` is a link in the input. If it is the only board, it keeps its walk.
 */
function show(session, boards, { code, name }) {
  const { drawings, lists } = session.saved;
  const [first] = boards;
  const linked = code && readLinkOrNull(code);
  if (boards.some(isLarge)) {
    session.oversized.replace(boards, { code, name });
    session.openListed(OVERSIZED, "draw", 0);
  } else if (code?.startsWith(PACK_PREFIX) && decodePack(code, PUZZLES).boards.length === boards.length)
    session.openLink(code);
  else if (boards.length > 1)
    session.openListed(lists.keepPasted({ codes: boards.map(codeOf), name }), "draw", 0);
  else if (linked && sameBoard(linked.board, first)) session.openLink(code);
  else session.draw(first, { drawing: drawings.keep(codeOf(first)), isCopy: true, pasted: codeOf(first) });
}

/**
 * @param {Session} session @param {number} size @param {() => Promise<{text: string} | {base64: string}>} load
 * @param {{code?: string | null, name?: string}} source
 * @returns {Promise<boolean>} whether it opened
 */
async function read(session, size, load, source) {
  if (size <= MAX_INPUT_MIB << 20)
    return session.awaitBoards(load, (boards) => show(session, boards, source));
  session.dismiss();
  session.notices.show({ tone: "error", key: "error.input_too_large", values: { limit: MAX_INPUT_MIB } });
  return false;
}

/** @param {Session} session @param {string} text */
function openBackup({ saved, notices }, text) {
  notices.show(saved.importBackup(text));
  return false;
}

/** @param {string} code */
function isLargeLink(code) {
  try {
    return !readLink(code);
  } catch (error) {
    return error instanceof LinkError && error.kind === "too_large";
  }
}

/** A lone link to a board that can be played needs no solver.
 * @param {Session} session @param {string} text @returns {Promise<boolean>} whether a board opened */
export async function openText(session, text) {
  if (BACKUP_BEGINS.test(text)) return openBackup(session, text);
  const code = findLinkCode(text);
  if (code && !mayHoldMore(text, code) && !isLargeLink(code)) return session.openLink(code);
  return read(session, text.length, async () => ({ text }), { code });
}

/** @param {Session} session @param {File} file @returns {Promise<boolean>} whether a board opened */
export async function openFile(session, file) {
  if (file.type.startsWith("image/")) {
    session.showDialog("screenshot", file);
    return false;
  }
  const beginning = await file
    .slice(0, 300)
    .text()
    .catch(() => "");
  if (BACKUP_BEGINS.test(beginning) && file.size <= MAX_INPUT_MIB << 20)
    return openBackup(session, await file.text());
  // The solver's reader would drop a pack's title.
  if (file.size <= MAX_INPUT_MIB << 20 && findLinkCode(beginning)?.startsWith(PACK_PREFIX))
    return openText(session, await file.text());
  return read(session, file.size, async () => ({ base64: await toBase64(file) }), { name: file.name });
}
