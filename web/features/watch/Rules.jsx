// The chart: plain backtracking, and then one more rule for each bar.

/** @import {Game} from "../../model/puzzle.js" */
/** @import {Stage, Watch} from "./watching.js" */
import { faultShapes } from "../../board/faults.js";
import { Shapes } from "../../board/Shapes.jsx";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { hasMessage, keyFor, t, tFor } from "../../locales/index.js";
import { fromRows, wholeArea } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { useSession } from "../../session/context.js";

/** Plain backtracking and three rules are in sight, and the rest are folded. */
const SHOWN = 4;
/** About the side of a cell in a rule's picture, in pixels. */
const CELL = 24;

/** @param {string} rule */
export const ruleName = (rule) => (hasMessage(`cut.${rule}`) ? t(`cut.${rule}`) : rule);

/** @param {string} rule */
export const stageName = (rule) => (rule === "stuck" ? t("watch.plain") : `+ ${ruleName(rule)}`);

/** @param {{game: Game, rule: string}} props */
function Picture({ game: { puzzle, start }, rule }) {
  const rows = puzzle.faultExamples?.[rule]?.split("/");
  if (!rows) return null;
  const board = fromRows(puzzle, rows);
  /** @type {Cell[]} */
  const cells = rows.flatMap((text, row) =>
    [...text.matchAll(/!/g)].map(({ index }) => /** @type {Cell} */ ([row, index])),
  );
  const walk = board.start && { start: board.start.cell, moves: "" };
  const shapes = faultShapes({ kind: rule, cells, message: "" }, board, walk);
  return (
    <Thumbnail
      board={start ? board : { ...board, start: null }}
      route={walk && replay(board, walk)}
      pieceCell={CELL}
    >
      <Shapes shapes={shapes} sight={{ board, area: wholeArea(board), cell: CELL }} scale={1} />
    </Thumbnail>
  );
}

/** @param {{stage: Stage, most: number, isWatched: boolean}} props */
function Bar({ stage: { rule, total, saved }, most, isWatched }) {
  const isWhole = total?.status !== "unknown";
  return (
    <div class="bar" data-rule={rule} aria-current={isWatched}>
      <span>
        {stageName(rule)} {saved !== null && <small>{t("watch.saves", { count: saved })}</small>}
      </span>
      <b>{total ? t(isWhole ? "watch.exactly" : "watch.over", { nodes: total.nodes }) : "…"}</b>
      <div style={{ width: `${(100 * (total?.nodes ?? 0)) / most}%` }} />
    </div>
  );
}

/** @param {{rule: string}} props */
function Lesson({ rule }) {
  const board = useSession().board.value;
  if (!keyFor(board, `cut.${rule}.why`)) return null;
  return (
    <section class="cut-rule">
      <h4>{stageName(rule)}</h4>
      <div class="row">
        <Picture game={board} rule={rule} />
        <p>{tFor(board, `cut.${rule}.why`)}</p>
      </div>
      <pre>{tFor(board, `cut.${rule}.code`)}</pre>
    </section>
  );
}

/** @param {{watch: Watch}} props */
export function Rules({ watch }) {
  const stages = watch.stages();
  const most = Math.max(1, ...stages.map(({ total }) => total?.nodes ?? 0));
  /**
   * The bars come together, so that they can be compared.
   * @param {Stage[]} some
   */
  const show = (some) => (
    <>
      {some.map((stage) => (
        <Bar key={stage.rule} stage={stage} most={most} isWatched={stage === stages[watch.stage.value]} />
      ))}
      {some.map(({ rule }) => (
        <Lesson key={rule} rule={rule} />
      ))}
    </>
  );
  return (
    <div data-testid="rules">
      <h3>{t("watch.chart")}</h3>
      <small>{t("watch.note")}</small>
      {show(stages.slice(0, SHOWN))}
      {stages.length > SHOWN && (
        <details>
          <summary>{t("watch.more", { count: stages.length - SHOWN })}</summary>
          {show(stages.slice(SHOWN))}
        </details>
      )}
    </div>
  );
}
