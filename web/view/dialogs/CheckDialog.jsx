import { t } from "../../locales/index.js";
import { ProgressBar } from "../cards.jsx";
import { useApp } from "../context.js";
import { Button } from "../controls.jsx";
import { NoticeText } from "../Notice.jsx";

export function CheckDialog() {
  const { walkCheck, editor } = useApp();

  /** @param {KeyboardEvent} event */
  function checkOnEnter(event) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    walkCheck.check();
  }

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
          value={walkCheck.text.value}
          onInput={(event) => (walkCheck.text.value = event.currentTarget.value)}
          onKeyDown={checkOnEnter}
        />
        <small>{t("check.legend")}</small>
      </div>
      {walkCheck.error.value && <NoticeText notice={walkCheck.error.value} />}
      {walkCheck.busy.value && <ProgressBar share={null} />}
      <Button label={t("check.submit")} kind="primary push" onClick={walkCheck.check} />
    </>
  );
}
