import { Play, Undo2 } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales/index.js";
import { askToKeepStorage } from "../../platform/persistence.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Boards } from "./Boards.jsx";
import { createEditing } from "./editing.js";
import { Publishing } from "./Publishing.jsx";
import { Sources } from "./Sources.jsx";
import "./style.css";

const FIELDS = /** @type {const} */ (["title", "author"]);

/** A new pack, or the list that is on show. */
export default function PackDialog() {
  const session = useSession();
  const editing = useMemo(
    () =>
      createEditing(session, session.dialog.value === "pack" ? session.desk.entry.value.list?.id : undefined),
    [],
  );
  useEffect(() => void askToKeepStorage(), []);
  const pack = editing.pack.value;
  const count = pack.boards.length;

  function play() {
    editing.show(0, "play");
    session.showDialog(null);
  }

  return (
    <>
      {FIELDS.map((field) => (
        <div class="field credit" key={field}>
          <label for={`pack-${field}`}>{t(`pack.field.${field}`)}</label>
          <input
            id={`pack-${field}`}
            dir="auto"
            autocomplete="off"
            value={pack[field]}
            onInput={(event) => editing.name(field, event.currentTarget.value)}
          />
        </div>
      ))}
      <Sources editing={editing} />
      <div class="row">
        <b role="status">{t("pack.count", { count })}</b>
        <Button
          icon={Undo2}
          label={t("undo")}
          kind="push"
          disabled={!editing.canUndo()}
          onClick={editing.undo}
        />
        <Button icon={Play} label={t("mode.play")} disabled={count === 0} onClick={play} />
      </div>
      <Boards editing={editing} />
      {count > 0 && <Publishing pack={pack} />}
    </>
  );
}
