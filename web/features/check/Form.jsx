import { Play } from "lucide";
import { t } from "../../locales/index.js";
import { isEnter } from "../../platform/keys.js";
import { useSession } from "../../session/context.js";
import { ProgressBar } from "../../ui/cards.jsx";
import { Button, TextBox } from "../../ui/controls.jsx";
import { check, SLOT, takeUp, typedOf } from "./checking.js";

export function CheckForm() {
  const session = useSession();
  const typed = typedOf(session);
  const isEmpty = !typed.text.value.trim();
  const submit = () => isEmpty || check(session, typed.text.value);

  /** @param {KeyboardEvent} event */
  function checkOnEnter(event) {
    if (!isEnter(event)) return;
    event.preventDefault();
    submit();
  }

  /** A walk that is pasted takes the place of one that has been checked.
   * @param {{currentTarget: HTMLTextAreaElement}} event */
  function selectChecked({ currentTarget: box }) {
    if (box.value === typed.checked) box.select();
  }

  return (
    <>
      <TextBox
        label={t("check.label")}
        text={typed.text}
        placeholder={session.board.value.start ? "RDLU" : "3,4:RDLU"}
        onKeyDown={checkOnEnter}
        onPaste={selectChecked}
      />
      <small>{t("check.legend")}</small>
      <Button label={t("check.submit")} kind="primary start" disabled={isEmpty} onClick={submit} />
      {session.jobs.isBusy(SLOT) && <ProgressBar share={null} />}
    </>
  );
}

/** Goes on from the legal moves of the walk that was checked. */
export function PlayOn() {
  const session = useSession();
  const { finding } = session.current("check");
  if (!finding.reason || finding.legal_moves === 0) return null;

  function playOn() {
    session.go(session.sameBoardOn("playing"));
    takeUp(session, finding);
  }

  return <Button icon={Play} label={t("check.playOn")} onClick={playOn} />;
}
