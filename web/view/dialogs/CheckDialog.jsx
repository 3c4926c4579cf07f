import { t } from "../../locales/index.js";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";

export function CheckDialog() {
  const { review, editor } = useApp();
  return (
    <>
      <div class="field">
        <label for="walk-text">{t("check.label")}</label>
        <textarea
          id="walk-text"
          rows={3}
          spellcheck={false}
          autofocus
          placeholder={editor.board.value.start ? "RDLU" : "3,4:RDLU"}
          value={review.text.value}
          onInput={(event) => (review.text.value = event.currentTarget.value)}
        />
        <small>{t("check.legend")}</small>
      </div>
      {review.error.value && <NoticeText notice={review.error.value} />}
      {review.busy.value && <ProgressBar share={null} />}
      <Button label={t("check.submit")} kind="primary push" onClick={review.check} />
    </>
  );
}
