/** @import {Session} from "../../session/session.js" */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { isEnter } from "../../platform/keys.js";
import { perSession, useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { check, SLOT } from "./checking.js";
import "./FindingCard.jsx";

const typedOf = perSession(() => signal(""));

/** For moves that were pasted on the page. The dialog shows the wait, or what is wrong with them. @param {Session} session @param {string} text */
export function checkPasted(session, text) {
  typedOf(session).value = text;
  session.showDialog("check");
  check(session, text);
}

export default function CheckDialog() {
  const session = useSession();
  const text = typedOf(session);
  const isEmpty = !text.value.trim();
  const submit = () => isEmpty || check(session, text.value);
  useEffect(() => () => session.jobs.cancel(SLOT), []);

  /** @param {KeyboardEvent} event */
  function checkOnEnter(event) {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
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
          placeholder={session.board.value.start ? "RDLU" : "3,4:RDLU"}
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
          onKeyDown={checkOnEnter}
        />
        <small>{t("check.legend")}</small>
      </div>
      {session.jobs.isBusy(SLOT) && <ProgressBar share={null} />}
      <Button label={t("check.submit")} kind="primary push" disabled={isEmpty} onClick={submit} />
    </>
  );
}
