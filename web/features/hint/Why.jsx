/** @import {Why} from "./arguments.js" */
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { showing } from "./arguments.js";
import { wordChoice, wordLine } from "./wording.js";

/** So that a screen reader reads the sentence that a button has just unfolded.
 * @param {HTMLElement | null} sentence */
const takeFocus = (sentence) => sentence?.focus();

/**
 * The sentence of the argument that is on the board, which can be stepped through.
 * Optional ones are folded into a button each, since a sentence means little without its marks.
 * @param {{why: Why, isLost: boolean, isOptional?: boolean, onChange: (why: Why) => void}} props
 */
export function Arguments({ why: { cases, shown }, isLost, isOptional, onChange }) {
  const session = useSession();
  const argument = shown && cases[shown.at];
  const total = argument?.lines.length ?? 0;
  /** @param {number} steps */
  const turn = (steps) =>
    shown && onChange(showing(session, cases, shown.at, (shown.line + steps + total) % total));
  return (
    <>
      {argument && (
        <fieldset
          class="why"
          aria-label={wordChoice(argument) ?? undefined}
          data-testid="why"
          data-kind={argument.lines[shown.line]?.reason.kind}
        >
          <p aria-live="polite" tabIndex={-1} ref={isOptional ? takeFocus : undefined}>
            {wordLine(argument, shown.line, session.board.value, isLost)}
          </p>
          {total > 1 && <Stepper subject="why" at={shown.line} total={total} onTurn={turn} />}
        </fieldset>
      )}
      {isOptional && shown && <Button label={t("done")} onClick={() => onChange({ cases })} />}
      {isOptional &&
        !shown &&
        cases.map(({ walk }, at) => (
          <Button
            key={at}
            label={t(`why.not.${walk?.moves.at(-1)}`)}
            onClick={() => onChange(showing(session, cases, at))}
          />
        ))}
    </>
  );
}
