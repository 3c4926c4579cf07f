/** @import {Board} from "../../model/board.js" */
import { FolderOpen } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { recentBoards } from "../../app/session.js";
import { formatMoment, t } from "../../locales/index.js";
import { PUZZLES, sameBoard, toRows } from "../../model/board.js";
import { SAMPLES } from "../../model/samples.js";
import { Thumbnail } from "../board/Thumbnail.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";

/** @param {{title: string, entries: {board: Board, time?: number}[]}} props */
function BoardList({ title, entries }) {
  const { editor, opening, dialog } = useApp();

  /** @param {Board} board */
  function open(board) {
    opening.dismiss();
    editor.open(board, editor.mode.value);
    dialog.value = null;
  }

  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div class="board-list">
        {entries.map(({ board, time }, at) => (
          <button key={at} type="button" class="button" onClick={() => open(board)}>
            <Thumbnail board={board} />
            <span>
              {t(`puzzle.${board.puzzle}`)} <small>{t("size", { rows: board.rows, cols: board.cols })}</small>
              {time && <small class="moment">{formatMoment(time)}</small>}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

export function OpenDialog() {
  const { editor, opening, notice, dialog, typedText: text } = useApp();
  const { puzzle } = editor.board.value;
  const recent = useMemo(
    () => recentBoards().filter(({ board }) => !sameBoard(board, SAMPLES[board.puzzle])),
    [],
  );

  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));

  /** Reading may wait for the solver, and by then another dialog may be up. */
  function close() {
    if (dialog.value === "open") dialog.value = null;
  }

  async function submit() {
    if (!(await opening.openText(text.value))) return;
    text.value = "";
    close();
  }

  /** @param {HTMLInputElement} input */
  async function pick(input) {
    const file = input.files?.[0];
    // Or choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (file && (await opening.openFile(file))) close();
  }

  return (
    <>
      <div class="field">
        <label for="board-text">{t("open.label")}</label>
        <textarea
          id="board-text"
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          // A phone's keyboard would cover the recent boards.
          autofocus={matchMedia("(pointer: fine)").matches}
          placeholder={toRows(SAMPLES[puzzle]).slice(0, 6).join("\n")}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <small class="legend">{t(`open.legend.${puzzle}`)}</small>
        <small>{t("open.formats")}</small>
      </div>
      {notice.value && <NoticeText notice={notice.value} />}
      <div class="row">
        <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
        <Button icon={FolderOpen} label={t("open.file")} onClick={() => picker.current?.click()} />
        <Button label={t("open.submit")} kind="primary push" disabled={!text.value.trim()} onClick={submit} />
      </div>
      {recent.length > 0 && <BoardList title={t("open.recent")} entries={recent} />}
      <BoardList title={t("open.samples")} entries={PUZZLES.map((each) => ({ board: SAMPLES[each] }))} />
    </>
  );
}
