import { signal } from "@preact/signals";
import { sameBoard } from "../../model/board.js";
import { findLinkCode } from "../../model/link.js";
import { firstMoves } from "../../model/walks.js";
import { readLinkOrNull, toWire } from "../../puzzles/index.js";
import { perSession } from "../../session/context.js";

/**
 * @typedef {{legal_moves: number, walk: Walk, reason: Reason | null}} Finding  A valid walk has no reason.
 * @typedef {Activity & {kind: "check", finding: Finding}} Checking
 */

export const SLOT = "check";

/** The text in the box, and the text that was last checked. */
export const typedOf = perSession(() => ({ text: signal(""), checked: "" }));

/** @param {Finding} finding */
export function isStartFault({ reason }) {
  return ["start_outside", "wrong_start", "start_blocked"].includes(reason?.kind ?? "");
}

/**
 * The legal moves become the game, so that Hint goes on from them. Undo brings the old game back.
 * @param {Session} session @param {Finding} finding
 */
export function takeUp(session, finding) {
  // Moves that come from elsewhere are help, and all of them are the solution.
  session.noteHelp(finding.reason ? "hint" : "solution");
  session.game.replace(firstMoves(finding.walk, finding.legal_moves));
}

/** Checks a typed walk. While playing, it is taken up at once.
 * @param {Session} session @param {string} text */
export async function check(session, text) {
  const { board, notices, jobs, place } = session;
  const linked = readLinkOrNull(findLinkCode(text));
  typedOf(session).text.value = typedOf(session).checked = text;
  if (linked && !sameBoard(linked.board, board.value))
    return notices.show({ tone: "error", key: "check.otherBoard" });
  session.begin(null);
  notices.dropError();
  try {
    /** @type {Finding} */
    const finding = await jobs.ask(
      { op: "check", board: toWire(board.value), text },
      { scope: "board", slot: SLOT },
    );
    const isPlayed = place.value.screen === "playing" && finding.legal_moves > 0;
    if (isPlayed) takeUp(session, finding);
    else if (!finding.reason) session.noteHelp("solution");
    // A walk that wins the game gets the card of any win, with its next step.
    if (!isPlayed || finding.reason) session.begin({ kind: "check", finding });
  } catch (error) {
    notices.report(error);
  }
}
