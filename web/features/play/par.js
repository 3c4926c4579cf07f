import { t } from "../../locales/index.js";
import { toWire } from "../../puzzles/index.js";

const SLOT = "par";
const PAR_SECONDS = 5;
const NONE_FOUND = { moves: Infinity, proved: false };

/** The fewest moves that are known to do, to compare a win with.
 * @param {Session} session */
export function parOf({ known }) {
  const { answer, par } = known.value;
  return answer?.status === "solved" ? { moves: answer.route.walk.moves.length, proved: true } : par;
}

/** @param {Session} session */
export async function findPar(session) {
  const board = session.board.value;
  if (!board.puzzle.movesVary || parOf(session) || session.jobs.isBusy(SLOT)) return;
  const request = { op: "solve", board: toWire(board), time_limit: PAR_SECONDS };
  /** @type {{moves: string | null, optimal: boolean} | null} */
  const found = await session.jobs
    .ask(request, { scope: "board", slot: SLOT, unasked: true })
    .catch(() => null);
  const par =
    typeof found?.moves === "string" ? { moves: found.moves.length, proved: found.optimal } : NONE_FOUND;
  session.learn(board, { par });
}

/** @param {number} made @param {ReturnType<typeof parOf>} par */
export function wordPar(made, par) {
  if (!par) return t("par.checking");
  if (par.moves < made) return t(par.proved ? "par.fewest" : "par.fewer", { count: par.moves });
  return t(par.proved ? "par.matched" : "par.unknown");
}
