import { computed } from "@preact/signals";
import { addStrings, t } from "../../locales/index.js";
import { perSession, useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import strings from "./strings/en.js";

export { openFile, openText } from "./reading.js";

addStrings(strings);

/** A list may be megabytes long, so it is read once for each id. */
const totalOf = perSession(({ desk, saved }) => {
  const text = computed(() => desk.entry.value.list && saved.lists.text(desk.entry.value.list.id));
  return computed(() => (text.value && saved.lists.get(desk.entry.peek().list?.id ?? "")?.codes.length) || 0);
});

/** Steps through the boards of one input, and leads to the judge's output for them. */
export function Pager() {
  const session = useSession();
  const { list, fromText, board } = session.desk.entry.value;
  const total = totalOf(session).value;
  const judge = <Button label={t("judge.title")} kind="push" onClick={() => session.showDialog("judge")} />;
  if (!list || !total)
    return fromText && board.puzzle.judges?.(board) ? <div class="row lone-case">{judge}</div> : null;
  /** @param {number} steps */
  const turn = (steps) => session.openListed(list.id, (list.at + steps + total) % total);
  return (
    <Stepper subject="pager" testId="pager" at={list.at} total={total} onTurn={turn}>
      {judge}
    </Stepper>
  );
}
