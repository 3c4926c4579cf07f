// Where a pack's boards come from.

/** @import {Game} from "../../model/puzzle.js" */
/** @import {WireBoard} from "../../puzzles/index.js" */
/** @import {Arranging} from "./arranging.js" */
import { useSignal } from "@preact/signals";
import { Plus, Sparkles, Square } from "lucide";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { isLarge, MAX_SIDE } from "../../model/board.js";
import { codeOf } from "../../model/link.js";
import { boardOf, fromWire, GAMES } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button, TextBox } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";

const SLOT = "twelve";
const READING = "pasted";
const TWELVE = /** @type {const} */ (["easy", "medium", "hard"]).flatMap((each) => [each, each, each, each]);
/** @param {{arranging: Arranging}} props */
function Drawings({ arranging }) {
  const drawings = useSession()
    .saved.shelf("drawings")
    .flatMap(({ record }) => {
      const board = boardOf(record?.code);
      return board ? [{ board, name: typeof record.name === "string" ? record.name : gameName(board) }] : [];
    });
  if (drawings.length === 0) return <small>{t("pack.noDrawings")}</small>;
  return (
    <div class="row wrap">
      {drawings.map(({ board, name }, at) => (
        <button
          key={at}
          type="button"
          class="button quiet text-never"
          title={name}
          aria-label={t("pack.addDrawing", { name })}
          onClick={() => arranging.add([board])}
        >
          <Thumbnail board={board} />
        </button>
      ))}
    </div>
  );
}

/** @param {{arranging: Arranging}} props */
function Pasted({ arranging }) {
  const { jobs, notices } = useSession();
  const text = useSignal("");

  async function add() {
    try {
      /** @type {{boards: WireBoard[]}} */
      const parsed = await jobs.ask({ op: "parse", text: text.value }, { scope: "dialog", slot: READING });
      const boards = parsed.boards.map(fromWire);
      const isTooLarge = boards.some(isLarge);
      notices.show(
        isTooLarge ? { tone: "error", key: "board.sizeLimit", values: { limit: MAX_SIDE } } : null,
      );
      if (!isTooLarge && arranging.add(boards)) text.value = "";
    } catch (error) {
      notices.report(error, "open.noSolver");
    }
  }

  return (
    <div class="field">
      <TextBox label={t("open.label")} text={text} />
      <Button icon={Plus} label={t("pack.addPasted")} disabled={!text.value.trim()} onClick={add} />
      {jobs.isBusy(READING) && <NoticeText notice={{ tone: "busy", key: "open.reading" }} />}
    </div>
  );
}

/** @param {{arranging: Arranging}} props */
function Twelve({ arranging }) {
  const { jobs, notices } = useSession();
  const made = useSignal(0);

  /** Adds each puzzle as it is made, so that Stop keeps those made so far.
   * @param {Game} game */
  async function make({ puzzle, start }) {
    made.value = 0;
    try {
      for (const difficulty of TWELVE) {
        const side = puzzle.suggestedSides?.[difficulty];
        const wanted = { rows: side, cols: side, difficulty, seed: Math.floor(Math.random() * 1e9) };
        const request = { op: "generate", puzzle: puzzle.name, fixed_start: Boolean(start), ...wanted };
        /** @type {{board: WireBoard}} */
        const { board } = await jobs.ask(request, { scope: "dialog", slot: SLOT });
        if (!arranging.add([fromWire(board)])) return;
        made.value++;
      }
    } catch (error) {
      notices.report(error);
    }
  }

  const isBusy = jobs.isBusy(SLOT);
  return (
    <>
      <div class="row wrap">
        {GAMES.filter(({ puzzle }) => puzzle.suggestedSides).map((game) => (
          <Button
            key={gameName(game)}
            icon={Sparkles}
            label={gameName(game)}
            disabled={isBusy}
            onClick={() => make(game)}
          />
        ))}
        {isBusy && <Button icon={Square} label={t("stop")} onClick={() => jobs.cancel(SLOT)} />}
      </div>
      {isBusy && <ProgressBar share={made.value / TWELVE.length || null} />}
    </>
  );
}

const SOURCES = { twelve: Twelve, drawings: Drawings, pasted: Pasted };

/** @param {{arranging: Arranging}} props */
export function Sources({ arranging }) {
  const { board, hasSmallBoard, saved } = useSession();
  return (
    <section class="sources" aria-label={t("pack.add")}>
      <h3>{t("pack.add")}</h3>
      {Object.entries(SOURCES).map(([name, Source]) => (
        <details key={name}>
          <summary>{t(`pack.${name}`)}</summary>
          <Source arranging={arranging} />
        </details>
      ))}
      {hasSmallBoard.value && (
        <Button
          icon={Plus}
          label={t("pack.addShown")}
          disabled={saved.lists.get(arranging.key)?.codes.includes(codeOf(board.value))}
          onClick={() => arranging.add([board.value])}
        />
      )}
    </section>
  );
}
