/** @import {Board} from "../../model/board.js" */
/** @import {Editing} from "./editing.js" */
import { signal } from "@preact/signals";
import { ArrowDown, ArrowUp, X } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameTitle } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { toWire } from "../../puzzles/index.js";
import { perSession, useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";

/** @typedef {{status: string, count: number | null, difficulty: string | null}} Finding */

const SECONDS = 10;
const COUNTS = ["none", "one", "several"];
const UNKNOWN = { status: "unknown", count: null, difficulty: null };

/** By link code. */
const findingsOf = perSession(() => signal(/** @type {Record<string, Finding | undefined>} */ ({})));

/** @param {Finding | undefined} finding */
function wordFinding(finding) {
  if (!finding) return t("verdict.checking");
  const { status, count, difficulty } = finding;
  const verdict = t(`verdict.${count === null ? (status === "solved" ? "some" : "unknown") : COUNTS[count]}`);
  return difficulty ? `${verdict} · ${t(`pack.${difficulty}`)}` : verdict;
}

/** Examines the boards one after another, whenever the solver has nothing else to do. @param {Board[]} boards */
function useFindings(boards) {
  const session = useSession();
  const findings = findingsOf(session);
  const next = boards.find((board) => !findings.value[codeOf(board)]);
  useEffect(() => {
    if (!next) return;
    session.jobs
      .ask(
        { op: "examine", board: toWire(next), time_limit: SECONDS },
        { scope: "dialog", slot: "examine", unasked: true },
      )
      .catch(() => UNKNOWN)
      .then((found) => (findings.value = { ...findings.value, [codeOf(next)]: found }));
  }, [next]);
  return findings.value;
}

/** @param {{editing: Editing}} props */
export function Boards({ editing }) {
  const { showDialog } = useSession();
  const { boards } = editing.pack.value;
  const findings = useFindings(boards);
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const look = /** @type {const} */ ({ text: "never", kind: "quiet" });

  /** The focus goes with the board, so that a key can be pressed again. @param {number} at @param {number} steps */
  function move(at, steps) {
    editing.move(at, at + steps);
    list.current?.children[at + steps].querySelectorAll("button")[steps < 0 ? 1 : 2].focus();
  }

  /** @param {number} at */
  function edit(at) {
    editing.show(at, "edit");
    showDialog(null);
  }

  return (
    <ol class="pack" ref={list} data-testid="pack">
      {boards.map((board, at) => {
        const finding = findings[codeOf(board)];
        const number = at + 1;
        return (
          <li key={at} class="row" data-code={codeOf(board)}>
            <button type="button" class="button quiet" onClick={() => edit(at)}>
              <Thumbnail board={board} />
              <span>
                <b>
                  {number}. {gameTitle(board)}
                </b>{" "}
                <small class={finding && finding.count !== 1 ? "refusal" : ""}>{wordFinding(finding)}</small>
              </span>
            </button>
            <Button
              {...look}
              icon={ArrowUp}
              label={t("pack.up", { number })}
              disabled={at === 0}
              onClick={() => move(at, -1)}
            />
            <Button
              {...look}
              icon={ArrowDown}
              label={t("pack.down", { number })}
              disabled={number === boards.length}
              onClick={() => move(at, 1)}
            />
            <Button
              {...look}
              icon={X}
              label={t("pack.remove", { number })}
              onClick={() => editing.remove(at)}
            />
          </li>
        );
      })}
    </ol>
  );
}
