import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { isLarge, MAX_SIDE, toText } from "../../model/board.js";
import { codeOf } from "../../model/link.js";
import { perSession, useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button, TextBox } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { Comparison } from "./Comparison.jsx";
import { judgingOf } from "./judging.js";

/** The text in the box, and the list that it was last read as. */
const inputOf = perSession(() => ({ typed: signal(""), used: signal({ text: "", key: "" }) }));

/** Takes the judge's input. It stays as it was pasted, as a list.
 * @param {Session} session @param {string} text */
export function takeJudgeInput(session, text) {
  const { typed, used } = inputOf(session);
  typed.value = text;
  session.awaitBoards(
    async () => ({ text }),
    (boards) => {
      if (boards.some(isLarge)) {
        session.dismiss();
        return session.notices.show({ tone: "error", key: "board.sizeLimit", values: { limit: MAX_SIDE } });
      }
      used.value = { text, key: session.saved.lists.keepPasted({ codes: boards.map(codeOf) }) };
      session.openListed(used.value.key, "learn", 0);
    },
  );
}

function Output() {
  const session = useSession();
  const judging = judgingOf(session);
  const { key, time } = session.list.value ?? {};
  useLayoutEffect(() => {
    judging.resume();
    return judging.stop;
  }, [key ?? session.board.value, time]);
  const { of, text, done, boards } = judging.output.value;
  const total = boards.length;
  const busy = judging.isBusy();
  const error = judging.error.value;
  const state = done === total ? "done" : busy ? "working" : "stopped";
  if (error?.key.startsWith("judge.refused")) return <NoticeText notice={error} />;
  return (
    <>
      {error && <NoticeText notice={error} />}
      {/* Laying the text out again for each of thousands of boards would take longer than solving them. */}
      <Offer name="judge.output" text={busy ? "" : text} lines={4} disabled={busy || !text} />
      <div class="row">
        <small role="status" aria-busy={busy}>
          {t(`judge.${state}`, { number: done + 1, done, total })}
        </small>
        {done < total && (
          <Button
            label={t(busy ? "stop" : "judge.resume")}
            kind="push"
            onClick={busy ? judging.stop : judging.resume}
          />
        )}
      </div>
      {done < total && <ProgressBar share={done / total} />}
      <Comparison of={of} boards={boards} text={text} isBusy={busy} />
    </>
  );
}

/** The box and the output never disagree: text that is not in use hides the output, and other boards hide the text. */
export function Judge() {
  const session = useSession();
  const { typed, used } = inputOf(session);
  const { key } = session.list.value ?? {};
  useLayoutEffect(() => {
    if (["", used.value.text].includes(typed.value))
      typed.value = key === used.value.key ? used.value.text : "";
  }, [key]);
  const isNew = typed.value.trim() !== "" && (typed.value !== used.value.text || key !== used.value.key);
  return (
    <>
      <TextBox
        label={t("judge.input")}
        text={typed}
        placeholder={toText(session.board.value).split("\n", 3).join("\n")}
      />
      <Button
        label={t("judge.submit")}
        kind={isNew ? "primary start" : "start"}
        disabled={!isNew}
        onClick={() => takeJudgeInput(session, typed.value)}
      />
      {isNew ? <small>{t("judge.unused")}</small> : <Output />}
    </>
  );
}
