import { computed } from "@preact/signals";
import { t } from "../../locales/index.js";
import { MOST_BOARDS } from "../../model/pack.js";
import { perSession, useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Stepper } from "../../ui/Stepper.jsx";

export { openFile, openText } from "./reading.js";

/** The list on show. It may be megabytes long, so it is read only when it changes. */
export const listOf = perSession(({ desk, saved }) => {
  const text = computed(() => desk.entry.value.list && saved.lists.text(desk.entry.value.list.id));
  return computed(() => (text.value ? saved.lists.get(desk.entry.peek().list?.id ?? "") : null));
});

/** Steps through the boards of one input or pack, and leads to the judge's output and to the pack. */
export function Pager() {
  const session = useSession();
  const { list, fromText, board, mode } = session.desk.entry.value;
  const { codes = [], name, author } = listOf(session).value ?? {};
  const total = codes.length;
  /** @param {"judge" | "pack"} dialog */
  const leadTo = (dialog) => (
    <Button label={t(`${dialog}.title`)} kind="push" onClick={() => session.showDialog(dialog)} />
  );
  if (!list || !total)
    return fromText && board.puzzle.judges?.(board) ? (
      <div class="row lone-case">{leadTo("judge")}</div>
    ) : null;
  /** @param {number} steps */
  const turn = (steps) => session.openListed(list.id, (list.at + steps + total) % total);
  const hasWon = session.game.best.value !== undefined;
  return (
    <>
      <Stepper subject="pager" testId="pager" at={list.at} total={total} onTurn={turn}>
        {hasWon && <span class="won-mark">✓</span>}
        {mode === "edit" && !author && leadTo("judge")}
      </Stepper>
      <div class={`row ${name && mode === "play" ? "" : "credits"}`} data-testid="credits">
        <p class="credit-line">
          <b dir="auto">{name}</b> <small dir="auto">{author}</small>
        </p>
        {total <= MOST_BOARDS && leadTo("pack")}
      </div>
    </>
  );
}
