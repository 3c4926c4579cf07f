/** @import {Why} from "./arguments.js" */
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Stepper } from "../../ui/Stepper.jsx";
import { showing } from "./arguments.js";
import { wordChoice, wordLine } from "./wording.js";

/**
 * A sentence for each argument. One that is on the board can be stepped through, and another put there.
 * @param {{why: Why, isLost: boolean, isOptional?: boolean, onChange: (why: Why) => void}} props
 */
export function Arguments({ why: { cases, shown }, isLost, isOptional, onChange }) {
  const session = useSession();
  return cases.map((argument, at) => {
    const line = shown?.at === at ? shown.line : null;
    const total = argument.lines.length;
    /** @param {number} steps */
    const turn = (steps) => onChange(showing(session, cases, at, ((line ?? 0) + steps + total) % total));
    return (
      <fieldset
        class="why"
        key={at}
        aria-label={wordChoice(argument) ?? undefined}
        data-testid="why"
        data-kind={argument.lines[line ?? 0]?.reason.kind}
      >
        <div class="row">
          <p aria-live="polite">{wordLine(argument, line ?? 0, session.board.value, isLost)}</p>
          {isOptional && total > 0 && (
            <Button
              label={t("why.show")}
              kind="push"
              pressed={line !== null}
              onClick={() => (line === null ? turn(0) : onChange({ cases }))}
            />
          )}
        </div>
        {line !== null && total > 1 && <Stepper subject="why" at={line} total={total} onTurn={turn} />}
      </fieldset>
    );
  });
}
