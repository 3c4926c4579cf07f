import { Play } from "lucide";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../locales/index.js";
import { toLine } from "../../model/pack.js";
import { askToKeepStorage } from "../../platform/persistence.js";
import { useSession, useUndo } from "../../session/context.js";
import { entriesOf } from "../../session/saved/lists.js";
import { Button, TextField, UndoButton } from "../../ui/controls.jsx";
import { createArranging } from "./arranging.js";
import { Boards } from "./Boards.jsx";
import { Sources } from "./Sources.jsx";

const FIELDS = /** @type {const} */ (["name", "author"]);

/** @param {{subject: string}} props  The pack's key. */
export function PackDialog({ subject: key }) {
  const session = useSession();
  const { lists } = session.saved;
  const arranging = useMemo(() => createArranging(session, key), [key]);
  useUndo(arranging);
  useEffect(() => void askToKeepStorage(), []);
  const pack = lists.get(key);
  const entries = entriesOf(pack);
  const count = entries.length;
  return (
    <>
      <div class="pair">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(`pack.${field}`)}
            value={pack?.[field] ?? ""}
            onText={(text) => lists.label(key, field, toLine(text))}
          />
        ))}
      </div>
      <Sources arranging={arranging} />
      <div class="row">
        <b role="status">{t("pack.count", { count })}</b>
        <UndoButton of={arranging} kind="push" />
        <Button
          icon={Play}
          label={t("play.it")}
          disabled={count === 0}
          onClick={() => session.openListed(key, "playing", 0)}
        />
      </div>
      <Boards arranging={arranging} entries={entries} />
    </>
  );
}
