import { useLayoutEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { Offer } from "../../ui/Offer.jsx";
import { Comparison } from "./Comparison.jsx";
import { judgingOf } from "./judging.js";

export default function JudgeDialog() {
  const judging = judgingOf(useSession());
  useLayoutEffect(() => void judging.resume(), []);
  const { text, done, boards } = judging.output.value;
  const total = boards.length;
  const busy = judging.isBusy();
  const error = judging.error.value;
  const state = done === total ? "done" : busy ? "working" : "stopped";
  if (error?.key.startsWith("judge.refused")) return <NoticeText notice={error} />;
  return (
    <>
      {error && <NoticeText notice={error} />}
      <div class="row">
        <p role="status" aria-busy={busy}>
          {t(`judge.${state}`, { number: done + 1, done, total })}
        </p>
        {done < total && (
          <Button
            label={t(busy ? "stop" : "judge.resume")}
            kind="push"
            onClick={busy ? judging.stop : judging.resume}
          />
        )}
      </div>
      {done < total && <ProgressBar share={done / total} />}
      {/* Laying the text out again for each of thousands of boards would take longer than solving them. */}
      <Offer
        name="judge.output"
        text={busy ? "" : text}
        lines={5}
        disabled={busy || !text}
        kind={done === total ? "primary" : ""}
      />
      <Comparison boards={boards} text={text} isBusy={busy} />
    </>
  );
}
