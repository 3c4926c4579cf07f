/** @import {Viewport} from "../../board/viewport.js" */
/** @import {Board, Cell, Walk} from "../../model/board.js" */
/** @import {Answer} from "./viewing.js" */
import { CircleCheck, CircleHelp, CircleX, Download, MapPin } from "lucide";
import { wordReason } from "../../board/wording.js";
import { zoomTo } from "../../board/zooming.js";
import { t, tFor } from "../../locales/index.js";
import { place } from "../../model/board.js";
import { walkText } from "../../model/walks.js";
import { fileName } from "../../platform/naming.js";
import { saveFile } from "../../platform/sharing.js";
import { useSession } from "../../session/context.js";
import { mostMemory } from "../../solver/memory.js";
import { Headline, ProgressBar, Stopwatch } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { viewingOf } from "./viewing.js";

const CLOSE_CELL = 24;

/** @param {Viewport} viewport @param {Cell} target */
function showCell(viewport, [row, col]) {
  zoomTo(viewport, { x: col + 0.5, y: row + 0.5 }, CLOSE_CELL);
}

/** @param {Board} board @param {Walk} walk @param {string} name */
function saveAnswer(board, walk, name) {
  const text = board.puzzle.foreignAnswer?.(walk) ?? walkText(board, walk);
  saveFile(new Blob([`${text}\n`], { type: "text/plain" }), fileName(`${name}-answer`, text, "txt"));
}

/** @param {{settled: number | null, isSolving: boolean}} props */
function SearchCard({ settled, isSolving }) {
  const isLoading = useSession().solverState.value.phase === "loading";
  const share = settled !== null && t("search.settled", { percent: Math.floor(settled * 100) });
  if (!isSolving)
    return (
      <section class="card unknown" data-testid="result" data-status="unknown">
        <Headline icon={CircleHelp} title={t("unknown")}>
          {share} {t("large.stopped")}
        </Headline>
      </section>
    );
  return (
    <section class="card searching">
      <h2>
        <span role="status">{t(isLoading ? "search.loading" : "search.running")}</span>
        <Stopwatch />
      </h2>
      <ProgressBar share={settled} />
      {share && <p>{share}</p>}
    </section>
  );
}

/** @param {{board: Board, answer: Answer, name: string, viewport: Viewport}} props */
function AnswerCard({ board, answer, name, viewport }) {
  const { status } = answer;
  if (status === "unknown")
    return (
      <section class="card unknown" data-testid="result" data-status={status}>
        <Headline icon={CircleHelp} title={t(status)}>
          {t(`large.${answer.setback}`, { limit: mostMemory() })} {t("large.safe")}
        </Headline>
      </section>
    );
  if (status === "unsolvable") {
    const [marked] = answer.reason.cells;
    return (
      <section class="card unsolvable" data-testid="result" data-status={status}>
        <Headline icon={CircleX} title={t(status)}>
          {wordReason(answer.reason, board)}
        </Headline>
        {marked && (
          <Button icon={MapPin} label={t("large.showMark")} onClick={() => showCell(viewport, marked)} />
        )}
      </section>
    );
  }
  const { walk } = answer.route;
  return (
    <section class="card solved" data-testid="result" data-status={status} data-start={walk.start.join(",")}>
      <Headline icon={CircleCheck} title={tFor(board.puzzle, "solved", { count: walk.moves.length })}>
        {t("solved.start", place(walk.start))} {t("large.colours")}{" "}
        {board.puzzle.movesVary && t("proof.unfinished")}
      </Headline>
      <div class="row actions">
        <Button
          icon={Download}
          label={t("large.save")}
          kind="primary"
          onClick={() => saveAnswer(board, walk, name)}
        />
        <Button icon={MapPin} label={t("large.showStart")} onClick={() => showCell(viewport, walk.start)} />
      </div>
      <p hidden data-testid="moves">
        {walk.moves}
      </p>
    </section>
  );
}

/** @param {{viewport: Viewport}} props */
export function Card({ viewport }) {
  const { shown, level, search, isSolving } = viewingOf(useSession());
  if (search.value) return <SearchCard settled={search.value.settled} isSolving={isSolving.value} />;
  if (!shown.value || !level.value?.answer) return null;
  const { board, answer } = level.value;
  const { name, at, levels } = shown.value;
  const stem = name?.replace(/\.\w+$/, "") ?? `gridwalk-${board.rows}x${board.cols}`;
  return (
    <AnswerCard
      board={board}
      answer={answer}
      name={levels.length > 1 ? `${stem}-${at + 1}` : stem}
      viewport={viewport}
    />
  );
}
