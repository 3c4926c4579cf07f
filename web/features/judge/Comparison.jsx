/** @import {Signal} from "@preact/signals" */
import { signal } from "@preact/signals";
import { t } from "../../locales/index.js";
import { perSession, useSession } from "../../session/context.js";
import { Button, TextBox } from "../../ui/controls.jsx";
import { NoticeText } from "../../ui/Notice.jsx";
import { firstDifference } from "./comparing.js";

const LONGEST_QUOTE = 60;
const SHORT_LINE = 10;

/** The student's output for each input, so that none is compared with another's answers. */
const outputsOf = perSession(() => /** @type {Map<string, Signal<string>>} */ (new Map()));

/** @param {string} text */
const quoted = (text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** @param {{boards: Board[], lines: string[], output: string}} props */
function Finding({ boards, lines, output }) {
  const session = useSession();
  const found = firstDifference(boards, lines, output);
  if (!found)
    return <NoticeText notice={{ tone: "info", key: "judge.agrees", values: { count: lines.length } }} />;
  if ("surplus" in found)
    return (
      <NoticeText notice={{ tone: "error", key: "judge.surplus", values: { word: quoted(found.surplus) } }} />
    );
  const { at, expected, given } = found;

  const key = session.list.value?.key;
  const parting = [...`${expected} `].findIndex((letter, place) => letter !== given[place]);
  const values = { number: at + 1, expected: quoted(expected), given: quoted(given) };
  return (
    <>
      <NoticeText notice={{ tone: "error", key: given ? "judge.differs" : "judge.missing", values }} />
      {parting > SHORT_LINE && <small>{t("judge.parting", { number: parting + 1 })}</small>}
      {key && (
        <Button
          label={t("judge.open", values)}
          kind="start"
          onClick={() => session.openListed(key, "draw", at)}
        />
      )}
    </>
  );
}

/** @param {{of: string, boards: Board[], text: string, isBusy: boolean}} props */
export function Comparison({ of, boards, text, isBusy }) {
  const outputs = outputsOf(useSession());
  const typed = outputs.get(of) ?? signal("");
  outputs.set(of, typed);
  return (
    <>
      <TextBox label={t("judge.own")} text={typed} />
      {typed.value.trim() && text && !isBusy && (
        <Finding boards={boards} lines={text.split("\n").slice(0, -1)} output={typed.value} />
      )}
      {boards[0] && (
        <small>
          {t("judge.stress")}{" "}
          <code translate={false}>gridwalk stress {boards[0].puzzle.name} -- ./a.out</code>
        </small>
      )}
    </>
  );
}
