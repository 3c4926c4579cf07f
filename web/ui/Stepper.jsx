import { ChevronLeft, ChevronRight } from "lucide";
import { t } from "../locales/index.js";
import { IconButton } from "./controls.jsx";

/**
 * Arrows round "3 of 12". `subject` begins the keys of its strings: place, previous and next.
 * @param {{subject: string, at: number, total: number, onTurn: (step: 1 | -1) => void, testId?: string, children?: ComponentChildren}} props
 */
export function Stepper({ subject, at, total, onTurn, testId, children }) {
  return (
    <div class="row pager" data-testid={testId}>
      <IconButton icon={ChevronLeft} label={t(`${subject}.previous`)} onClick={() => onTurn(-1)} />
      <span role="status">{t(`${subject}.place`, { number: at + 1, total })}</span>
      <IconButton icon={ChevronRight} label={t(`${subject}.next`)} onClick={() => onTurn(1)} />
      {children}
    </div>
  );
}
