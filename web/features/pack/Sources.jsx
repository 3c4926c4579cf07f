// Where a pack's boards come from.

/** @import {Difficulty, Puzzle} from "../../model/puzzle.js" */
/** @import {WireBoard} from "../../puzzles/index.js" */
/** @import {Editing} from "./editing.js" */
import { useSignal } from "@preact/signals";
import { Plus, Sparkles, Square } from "lucide";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameTitle } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { isLarge, MAX_SIDE } from "../../model/board.js";
import { fromWire, PUZZLES, readLinkOrNull } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { toNotice } from "../../session/notice.js";
import { DRAWING } from "../../session/saved/drawings.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";

const SLOT = "twelve";
/** @type {Difficulty[]} */
const TWELVE = /** @type {const} */ (["easy", "medium", "hard"]).flatMap((each) => [each, each, each, each]);
const GAMES = PUZZLES.filter(({ suggestedSides }) => suggestedSides).flatMap((puzzle) =>
  [true, false].map((start) => ({ puzzle, start })),
);

/** @param {{editing: Editing}} props */
function Drawings({ editing }) {
  const { store } = useSession().saved;
  const drawings = store
    .keys(DRAWING)
    .map((key) => store.get(key))
    .sort((a, b) => b?.time - a?.time)
    .flatMap((drawing) => {
      const board = readLinkOrNull(drawing?.code)?.board;
      return board
        ? [{ board, name: typeof drawing.name === "string" ? drawing.name : gameTitle(board) }]
        : [];
    });
  if (drawings.length === 0) return <small>{t("pack.noDrawings")}</small>;
  return (
    <div class="row wrap">
      {drawings.map(({ board, name }, at) => (
        <button
          key={at}
          type="button"
          class="button drawing"
          title={name}
          aria-label={t("pack.addDrawing", { name })}
          onClick={() => editing.add([board])}
        >
          <Thumbnail board={board} />
        </button>
      ))}
    </div>
  );
}

/** @param {{editing: Editing}} props */
function Pasted({ editing }) {
  const { jobs, notice } = useSession();
  const text = useSignal("");

  async function add() {
    notice.value = { tone: "busy", key: "open.reading" };
    try {
      /** @type {{boards: WireBoard[]}} */
      const parsed = await jobs.ask({ op: "parse", text: text.value }, { scope: "dialog", slot: "pasted" });
      const boards = parsed.boards.map(fromWire);
      notice.value = boards.some(isLarge)
        ? { tone: "error", key: "board.sizeLimit", values: { limit: MAX_SIDE } }
        : null;
      if (!notice.value && editing.add(boards)) text.value = "";
    } catch (error) {
      notice.value = toNotice(error, "open.noSolver");
    }
  }

  return (
    <div class="field">
      <textarea
        aria-label={t("pack.pasted")}
        rows={4}
        wrap="off"
        spellcheck={false}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <Button icon={Plus} label={t("pack.addPasted")} disabled={!text.value.trim()} onClick={add} />
    </div>
  );
}

/** @param {{editing: Editing}} props */
function Twelve({ editing }) {
  const { jobs, notice } = useSession();
  const made = useSignal(0);

  /** Each is added as it is made, so Stop keeps them. @param {{puzzle: Puzzle, start: boolean}} game */
  async function make({ puzzle, start }) {
    made.value = 0;
    try {
      for (const difficulty of TWELVE) {
        const side = puzzle.suggestedSides?.[difficulty];
        const seed = Math.floor(Math.random() * 1e9);
        const request = {
          op: "generate",
          puzzle: puzzle.name,
          rows: side,
          cols: side,
          difficulty,
          fixed_start: start,
          seed,
        };
        /** @type {{board: WireBoard}} */
        const { board } = await jobs.ask(request, { scope: "dialog", slot: SLOT });
        if (!editing.add([fromWire(board)])) return;
        made.value++;
      }
    } catch (error) {
      notice.value = toNotice(error);
    }
  }

  const isBusy = jobs.isBusy(SLOT);
  return (
    <>
      <div class="row wrap">
        {GAMES.map((game) => (
          <Button
            key={gameTitle(game)}
            icon={Sparkles}
            label={gameTitle(game)}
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

/** @param {{editing: Editing}} props */
export function Sources({ editing }) {
  const { board } = useSession();
  return (
    <section class="sources" aria-label={t("pack.add")}>
      <h3>{t("pack.add")}</h3>
      {Object.entries(SOURCES).map(([name, Source]) => (
        <details key={name}>
          <summary>{t(`pack.${name}`)}</summary>
          <Source editing={editing} />
        </details>
      ))}
      <Button icon={Plus} label={t("pack.addShown")} onClick={() => editing.add([board.value])} />
    </section>
  );
}
