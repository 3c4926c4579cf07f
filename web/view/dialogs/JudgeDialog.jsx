import { t } from "../../locales/index.js";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";
import { Offer } from "../Offer.jsx";

export function JudgeDialog() {
  const { judging, collection } = useApp();
  const { text, done } = judging.output.value;
  const total = collection.boards.value.length;
  const busy = judging.busy.value;
  const error = judging.error.value;
  const state = done === total ? "done" : busy ? "working" : "stopped";
  if (error?.key === "judge.frogless") return <NoticeText notice={error} />;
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
      <Offer name="judge.output" text={busy ? "" : text} lines={8} kind={done === total ? "primary" : ""} />
    </>
  );
}
