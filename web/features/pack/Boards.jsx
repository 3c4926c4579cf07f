/** @import {Count, Facts} from "../../session/knowledge.js" */
/** @import {Entry} from "../../session/saved/lists.js" */
/** @import {Arranging} from "./arranging.js" */
import { ArrowDown, ArrowUp, X } from "lucide";
import { useEffect } from "preact/hooks";
import { LateThumbnail } from "../../board/Thumbnail.jsx";
import { gameName } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { boardOf, toWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { IconButton } from "../../ui/controls.jsx";

/** @typedef {{status: string, count: number | null, difficulty: Difficulty | null}} Examined */

const SECONDS = 10;
/** @type {Count[]} */
const COUNTS = ["none", "one", "several"];

/** @param {Examined | null} found @returns {Facts} */
function toFacts(found) {
  const count = COUNTS[found?.count ?? -1] ?? (found?.status === "solved" ? "some" : "unknown");
  return { count, difficulty: found?.difficulty ?? undefined, isExamined: true };
}

/** @param {Facts | undefined} facts */
function wordFacts({ count, grade, difficulty = grade?.difficulty } = {}) {
  const verdict = t(count === "none" ? "unsolvable" : `verdict.${count ?? "checking"}`);
  return difficulty ? `${verdict} · ${t(`grade.${difficulty}`)}` : verdict;
}

/** Examines the boards one after another, whenever the solver has nothing else to do.
 * @param {(Board | undefined)[]} boards */
function useExamining(boards) {
  const { jobs, knownOf, learn } = useSession();
  useEffect(() => {
    // A later run takes this one's slot, and this one then never goes on.
    async function examineAll() {
      for (const board of boards) {
        if (!board || knownOf(board)?.isExamined) continue;
        const request = { op: "examine", board: toWire(board), time_limit: SECONDS };
        const found = await jobs
          .ask(request, { scope: "dialog", slot: "examine", unasked: true })
          .catch(() => null);
        learn(board, toFacts(found));
      }
    }
    examineAll();
  }, [boards.map((board) => board && codeOf(board)).join()]);
}

/** It alone is drawn again when something is learnt, and not the whole list.
 * @param {{board: Board}} props */
function BoardVerdict({ board }) {
  const facts = useSession().knownOf(board);
  return <small class={facts?.count && facts.count !== "one" ? "refusal" : ""}>{wordFacts(facts)}</small>;
}

/** @param {{arranging: Arranging, entries: Entry[]}} props */
export function Boards({ arranging, entries }) {
  const { openListed } = useSession();
  const boards = entries.map(({ code }) => boardOf(code));
  useExamining(boards);

  /** The focus goes with the board, so that a key can be pressed again.
   * @param {string} slot @param {number} steps */
  function move(slot, steps) {
    const pressed = /** @type {HTMLElement | null} */ (document.activeElement);
    arranging.move(slot, steps);
    setTimeout(() => pressed?.focus());
  }

  return (
    <ol class="shelf" data-testid="pack">
      {entries.map(({ slot, code }, at) => {
        const [board, number] = [boards[at], at + 1];
        return (
          <li key={slot} data-code={code}>
            <button
              type="button"
              class="button quiet item"
              onClick={() => openListed(arranging.key, "draw", at)}
            >
              {board && <LateThumbnail board={board} />}
              <span>
                <b>
                  {number}. {board && gameName(board)}
                </b>{" "}
                {board ? (
                  <BoardVerdict board={board} />
                ) : (
                  <small class="refusal">{t("pack.unreadable")}</small>
                )}
              </span>
            </button>
            <IconButton
              icon={ArrowUp}
              label={t("pack.up", { number })}
              disabled={at === 0}
              onClick={() => move(slot, -1)}
            />
            <IconButton
              icon={ArrowDown}
              label={t("pack.down", { number })}
              disabled={number === entries.length}
              onClick={() => move(slot, 1)}
            />
            <IconButton
              icon={X}
              label={t("pack.remove", { number })}
              onClick={() => arranging.remove(slot)}
            />
          </li>
        );
      })}
    </ol>
  );
}
