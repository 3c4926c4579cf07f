/** @import {Item} from "./shelves.js" */
import { useSignal } from "@preact/signals";
import { Download, Layers, Pencil, Trash2, Undo2, Upload } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName } from "../../board/wording.js";
import { formatMoment, t, tFor } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { isEnter } from "../../platform/keys.js";
import { fileName } from "../../platform/naming.js";
import { askToKeepStorage } from "../../platform/persistence.js";
import { saveFile } from "../../platform/sharing.js";
import { useSession } from "../../session/context.js";
import { toNotice } from "../../session/notice.js";
import { importArchive, toArchive } from "../../session/saved/archive.js";
import { Button } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { readShelves } from "./shelves.js";
import "./style.css";

const LONGEST_NAME = 100;

/** Enter or leaving the field saves the name, and Esc keeps the old one. @param {{item: Item, done: () => void}} props */
function NameField({ item, done }) {
  const { store } = useSession().saved;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  /** @param {string} typed */
  function save(typed) {
    const record = store.get(item.key);
    if (record) store.set(item.key, { ...record, name: typed.trim() || undefined });
    askToKeepStorage({ mayPrompt: true });
  }

  /** @param {KeyboardEvent & {currentTarget: HTMLInputElement}} event */
  function onKeyDown(event) {
    if (!isEnter(event) && (event.key !== "Escape" || event.isComposing)) return;
    event.preventDefault();
    if (event.key === "Escape") event.currentTarget.value = item.name ?? "";
    // Leaving the field saves it.
    event.currentTarget.closest("li")?.querySelector("button")?.focus();
  }

  return (
    <div class="field">
      <input
        ref={field}
        aria-label={t("library.name")}
        placeholder={t("library.name")}
        dir="auto"
        maxLength={LONGEST_NAME}
        defaultValue={item.name}
        onKeyDown={onKeyDown}
        onChange={(event) => save(event.currentTarget.value)}
        onBlur={done}
      />
    </div>
  );
}

/** @param {Item} item */
function details({ board, boards, game }) {
  const size = t("size", { rows: board.rows, cols: board.cols });
  if (boards) return t("library.boards", { count: boards });
  return game
    ? `${size} · ${game.won ? t("library.won") : tFor(board.puzzle, "made", { count: game.moves })}`
    : size;
}

/** @param {{item: Item, canName?: boolean, canDelete?: boolean, isDrawing?: boolean}} props */
function Row({ item, canName, canDelete, isDrawing }) {
  const session = useSession();
  const isNaming = useSignal(false);

  function open() {
    item.open();
    session.showDialog(null);
  }

  return (
    <li>
      <button
        type="button"
        class="button"
        data-code={isDrawing ? codeOf(item.board) : undefined}
        onClick={open}
      >
        <Thumbnail board={item.board} />
        <span>
          <b dir="auto">{item.name ?? gameName(item.board)}</b> <small>{details(item)}</small>{" "}
          {item.time && <small>{formatMoment(item.time)}</small>}
        </span>
      </button>
      {canName && (
        <Button
          icon={Pencil}
          label={t("library.rename")}
          text="wide"
          kind="quiet"
          onClick={() => (isNaming.value = true)}
        />
      )}
      {canDelete && (
        <Button
          icon={Trash2}
          label={t("library.delete")}
          text="wide"
          kind="quiet"
          onClick={() => session.remove(item.key)}
        />
      )}
      {isNaming.value && <NameField item={item} done={() => (isNaming.value = false)} />}
    </li>
  );
}

/** @param {{name: string, items: Item[], canName?: boolean, canDelete?: boolean, isDrawing?: boolean}} props */
function Shelf({ name, items, ...abilities }) {
  if (items.length === 0) return null;
  return (
    <section aria-label={t(name)} data-testid={abilities.isDrawing ? "saved" : undefined}>
      <h3>{t(name)}</h3>
      <ul class="shelf">
        {items.map((item) => (
          <Row key={item.key} item={item} {...abilities} />
        ))}
      </ul>
    </section>
  );
}

function Archive() {
  const { saved, notice } = useSession();

  function exportAll() {
    const day = new Date().toLocaleDateString("sv"); // Year first, by the local clock.
    const archive = toArchive(saved);
    saveFile(
      new Blob([archive], { type: "application/json" }),
      fileName(`gridwalk-saved-${day}`, archive, "json"),
    );
    askToKeepStorage({ mayPrompt: true });
  }

  /** @param {File} file */
  async function importAll(file) {
    notice.value = await file.text().then((text) => importArchive(saved, text), toNotice);
  }

  return (
    <section aria-label={t("library.archive")}>
      <h3>{t("library.archive")}</h3>
      <div class="row wrap">
        <Button icon={Download} label={t("library.export")} onClick={exportAll} />
        <FileButton icon={Upload} label={t("library.import")} onPick={importAll} />
        <small>{t("library.archive.note")}</small>
      </div>
    </section>
  );
}

/** Stays in sight at the foot of the dialog, and takes the focus from the row that has gone. */
function UndoDeletion() {
  const { deleted, undoRemove } = useSession().saved;
  const bar = useRef(/** @type {HTMLDivElement | null} */ (null));
  const count = deleted.value.length;
  const before = useRef(count);
  // At once: until a later effect ran, the focus would be on Close, where Enter ends the dialog.
  useLayoutEffect(() => {
    if (count > before.current) bar.current?.querySelector("button")?.focus({ preventScroll: true });
    before.current = count;
  }, [count]);
  if (count === 0) return null;
  return (
    <div class="row undo-deletion" ref={bar}>
      <p role="status">{t("library.deleted", { count })}</p>
      <Button icon={Undo2} label={t("undo")} kind="push" onClick={undoRemove} />
    </div>
  );
}

export default function Library() {
  const session = useSession();
  const { drawings, games, lists, recent, samples, unreadable } = readShelves(session);
  return (
    <>
      {unreadable > 0 && (
        <NoticeText notice={{ tone: "info", key: "library.unreadable", values: { count: unreadable } }} />
      )}
      <Shelf name="library.drawings" items={drawings} isDrawing canName canDelete />
      <Shelf name="library.lists" items={lists} canName canDelete />
      <Button
        icon={Layers}
        label={t("newPack.title")}
        kind="start"
        onClick={() => session.showDialog("newPack")}
      />
      <Shelf name="library.games" items={games} canDelete />
      <Shelf name="library.recent" items={recent} />
      <Shelf name="library.samples" items={samples} />
      <Archive />
      <UndoDeletion />
    </>
  );
}
