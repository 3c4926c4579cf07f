/** @import {Item} from "./shelves.js" */
import { useSignal } from "@preact/signals";
import { Download, Layers, Pencil, Trash2, Upload } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LateThumbnail } from "../../board/Thumbnail.jsx";
import { formatMoment, t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { isEnter } from "../../platform/keys.js";
import { askToKeepStorage } from "../../platform/persistence.js";
import { fileName, saveFile } from "../../platform/sharing.js";
import { perSession, useSession, useUndo } from "../../session/context.js";
import { Button, IconButton } from "../../ui/controls.jsx";
import { FileButton } from "../../ui/FileButton.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { gameToContinue, readShelves } from "./shelves.js";
import "./style.css";

const LONGEST_NAME = 100;

/** Deletions can be undone for as long as their toast shows. */
export const deletingOf = perSession(({ saved, notices }) => {
  /** For each deleted item, the function that restores it. The latest is last.
   * @type {(() => void)[]} */
  let undoes = [];
  const canUndo = () => notices.shown.value?.key === "library.deleted";

  function announce() {
    const [count, action] = [undoes.length, { key: "undo", run: undo }];
    notices.show(count > 0 ? { tone: "info", key: "library.deleted", values: { count }, action } : null);
  }

  function undo() {
    if (!canUndo()) return;
    undoes.pop()?.();
    announce();
  }

  return {
    canUndo,
    undo,
    /** @param {string} key */
    remove(key) {
      undoes = [...(canUndo() ? undoes : []), saved.remove(key)];
      announce();
    },
  };
});

/** Enter or leaving the field saves the name, and Esc keeps the old one.
 * @param {{item: Item, done: () => void}} props */
function NameField({ item, done }) {
  const { saved } = useSession();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  /** @param {string} typed */
  function save(typed) {
    saved.rename(item.key, typed.trim());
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

/** @param {{item: Item, canName?: boolean, canDelete?: boolean, isDrawing?: boolean}} props */
function Row({ item, canName, canDelete, isDrawing }) {
  const session = useSession();
  const isNaming = useSignal(false);
  return (
    <li>
      <button
        type="button"
        class="button quiet item"
        data-code={isDrawing && item.board ? codeOf(item.board) : undefined}
        onClick={item.open}
      >
        {item.board && <LateThumbnail board={item.board} />}
        <span>
          <b dir="auto">{item.title}</b> <small>{item.details}</small>{" "}
          {item.time && <small>{formatMoment(item.time)}</small>}
        </span>
      </button>
      {canName && (
        <IconButton
          icon={Pencil}
          label={t(item.isPack ? "pack.edit" : "library.rename")}
          onClick={item.isPack ? () => session.showDialog("pack", item.key) : () => (isNaming.value = true)}
        />
      )}
      {canDelete && (
        <IconButton
          icon={Trash2}
          label={t("library.delete")}
          onClick={() => deletingOf(session).remove(item.key)}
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

export function Library() {
  const session = useSession();
  const { drawings, games, lists, recent, samples, unreadable } = readShelves(session);
  useUndo(deletingOf(session));
  return (
    <>
      {unreadable > 0 && (
        <NoticeText notice={{ tone: "info", key: "library.unreadable", values: { count: unreadable } }} />
      )}
      <Shelf name="library.drawings" items={drawings} isDrawing canName canDelete />
      <Shelf name="library.lists" items={lists} canName canDelete />
      <Button
        icon={Layers}
        label={t("pack.new")}
        kind="start"
        onClick={() => session.showDialog("pack", session.saved.lists.newPackKey())}
      />
      <Shelf name="library.games" items={games} canDelete />
      <Shelf name="library.recent" items={recent} />
      <Shelf name="library.samples" items={samples} />
    </>
  );
}

/** On Play. */
export function Continue() {
  const game = gameToContinue(useSession());
  if (!game) return null;
  return (
    <button type="button" class="card item continue" onClick={game.open}>
      <LateThumbnail board={game.board} route={game.route} />
      <span>
        <b>{t("home.continue")}</b>{" "}
        <small>
          {game.title} · {game.details}
        </small>
      </span>
    </button>
  );
}

/** @param {Session} session */
function exportAll({ saved }) {
  const day = new Date().toLocaleDateString("sv"); // Year first, by the local clock.
  const backup = saved.exportBackup();
  saveFile(
    new Blob([backup], { type: "application/json" }),
    fileName(`gridwalk-saved-${day}`, backup, "json"),
  );
  askToKeepStorage({ mayPrompt: true });
}

/** In the menu. */
export function Backup() {
  const session = useSession();
  const { saved, notices } = session;
  /** @param {File} file */
  const importAll = (file) =>
    file.text().then((text) => notices.show(saved.importBackup(text)), notices.report);
  return (
    <>
      <Button icon={Download} label={t("backup.export")} kind="quiet" onClick={() => exportAll(session)} />
      <FileButton icon={Upload} label={t("backup.import")} kind="quiet" onPick={importAll} />
    </>
  );
}
