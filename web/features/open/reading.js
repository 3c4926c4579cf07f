// Opens text and files. What cannot be opened leaves the board alone and sets the notice.

/** @import {Board} from "../../model/board.js" */
/** @import {WireBoard} from "../../puzzles/index.js" */
/** @import {Session} from "../../session/session.js" */
import { isLarge, sameBoard } from "../../model/board.js";
import { codeOf, findLinkCode, LinkError, mayHoldMore } from "../../model/link.js";
import { decodePack, PACK_PREFIX } from "../../model/pack.js";
import { fromWire, PUZZLES, readLink, readLinkOrNull } from "../../puzzles/index.js";
import { toNotice } from "../../session/notice.js";

const MAX_INPUT_MIB = 32;
const ARCHIVE_BEGINS = /^\s*\{\s*"gridwalk"\s*:/;

/** The bytes as they are: the reader works out the encoding. @param {File} file @returns {Promise<string>} */
function toBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** One board is kept as a drawing, and several as a list. @param {Session} session @param {Board[]} boards @param {{code?: string | null, name?: string}} source */
function show(session, boards, { code, name }) {
  const { drawings, lists } = session.saved;
  const [first] = boards;
  const linked = code && readLinkOrNull(code);
  if (code?.startsWith(PACK_PREFIX) && decodePack(code, PUZZLES).boards.length === boards.length)
    session.openLink(code);
  else if (boards.length > 1)
    session.openListed(lists.keep({ codes: boards.map(codeOf), time: Date.now(), name }), 0, "edit");
  else if (linked && sameBoard(linked.board, first)) session.openLink(code);
  else session.open(first, { drawing: drawings.keep(codeOf(first)), fromText: true });
}

/**
 * @param {Session} session @param {number} size @param {() => Promise<{text: string} | {base64: string}>} load
 * @param {{code?: string | null, name?: string}} source  `code` is a link in the input. If it is the only board, it keeps its walk.
 * @returns {Promise<boolean>} whether it opened
 */
async function read(session, size, load, source) {
  const { arrival, notice, dismiss, jobs } = session;
  dismiss();
  if (size > MAX_INPUT_MIB << 20) {
    notice.value = { tone: "error", key: "error.input_too_large", values: { limit: MAX_INPUT_MIB } };
    return false;
  }
  const reading = /** @type {const} */ ({ tone: "busy", key: "open.reading" });
  arrival.value = {};
  notice.value = reading;
  // Without these, a refusal is told in the solver's own English.
  const wordings = import("../../locales/late/words.js").catch(() => null);
  try {
    const content = await load();
    if (notice.value !== reading) return false;
    /** @type {{boards: WireBoard[]}} */
    const parsed = await jobs.ask({ op: "parse", ...content }, { scope: "choice" });
    const boards = parsed.boards.map(fromWire);
    const next = arrival.value?.onOpen;
    if (boards.some(isLarge)) {
      dismiss();
      session.begin({ kind: "large", opened: { boards, ...source, solvesAtOnce: Boolean(next) } });
    } else {
      show(session, boards, source);
      next?.();
    }
    return true;
  } catch (error) {
    dismiss();
    await wordings;
    notice.value = toNotice(error, "open.noSolver");
    return false;
  }
}

/** @param {Session} session @param {string} text */
async function openArchive(session, text) {
  const archive = await session.load(import("../../session/saved/archive.js"));
  if (archive) session.notice.value = archive.importArchive(session.saved, text);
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

/** A lone link to a board that can be played needs no solver. @param {Session} session @param {string} text @returns {Promise<boolean>} whether a board opened */
export async function openText(session, text) {
  if (ARCHIVE_BEGINS.test(text)) return openArchive(session, text);
  const code = findLinkCode(text);
  if (code && !mayHoldMore(text, code) && !isLargeLink(code)) return session.openLink(code);
  return read(session, text.length, async () => ({ text }), { code });
}

/** @param {Session} session @param {File} file @returns {Promise<boolean>} whether a board opened */
export async function openFile(session, file) {
  if (file.type.startsWith("image/")) {
    session.showPicture(file);
    return false;
  }
  const beginning = await file
    .slice(0, 300)
    .text()
    .catch(() => "");
  if (ARCHIVE_BEGINS.test(beginning) && file.size <= MAX_INPUT_MIB << 20)
    return openArchive(session, await file.text());
  // The solver's reader would drop a pack's title.
  if (file.size <= MAX_INPUT_MIB << 20 && findLinkCode(beginning)?.startsWith(PACK_PREFIX))
    return openText(session, await file.text());
  return read(session, file.size, async () => ({ base64: await toBase64(file) }), { name: file.name });
}
