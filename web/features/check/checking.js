/** @import {Finding} from "../../session/activity.js" */
/** @import {Session} from "../../session/session.js" */
import { batch } from "@preact/signals";
import { sameBoard } from "../../model/board.js";
import { findLinkCode } from "../../model/link.js";
import { firstMoves } from "../../model/walks.js";
import { readLinkOrNull, toWire } from "../../puzzles/index.js";
import { toNotice } from "../../session/notice.js";

export const SLOT = "check";

/** @param {Finding} finding */
export function isStartFault({ reason }) {
  return ["start_outside", "wrong_start", "start_blocked"].includes(reason?.kind ?? "");
}

/**
 * Checks a typed walk. Its legal moves become the game, so that Hint goes on from them; Undo brings the old game back.
 * @param {Session} session @param {string} text
 */
export async function check(session, text) {
  const { board, game, notice, jobs } = session;
  const linked = readLinkOrNull(findLinkCode(text));
  notice.value = null;
  if (linked && !sameBoard(linked.board, board.value)) {
    notice.value = { tone: "error", key: "check.otherBoard" };
    return;
  }
  try {
    /** @type {Finding} */
    const finding = await jobs.ask(
      { op: "check", board: toWire(board.value), text },
      { scope: "board", slot: SLOT },
    );
    batch(() => {
      session.showDialog(null);
      session.switchMode("play");
      if (finding.legal_moves > 0) game.replace(firstMoves(finding.walk, finding.legal_moves));
      session.begin({ kind: "check", finding });
    });
  } catch (error) {
    notice.value = toNotice(error);
  }
}
