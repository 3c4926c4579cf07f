import { ChevronLeft, ChevronRight } from "lucide";
import { useRef } from "preact/hooks";
import { t, tFor } from "../../locales/index.js";
import { sameBoard } from "../../model/board.js";
import { useSession } from "../../session/context.js";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Button } from "../../ui/controls.jsx";
import { COURSES, levelOf, openLevel, today } from "./levels.js";
import { lineToShare, wordDay, wordGrade, wordStreak } from "./wording.js";

/** The series on show and its level, unless a later version has put another board there. */
function useLevel() {
  const { series, board } = useSession().desk.entry.value;
  const level = series && levelOf(series);
  return series && level && sameBoard(level.board, board) ? { series, level } : null;
}

/** Above the card: which level or day this is, and what it teaches. */
export function Banner() {
  const session = useSession();
  const shown = useLevel();
  if (!shown) return null;
  const {
    series: { course, at },
    level: { board, lesson },
  } = shown;
  const total = course === undefined ? today() + 1 : COURSES[course].length;
  const name =
    course === undefined
      ? wordDay(at, { weekday: "short", month: "short", day: "numeric" })
      : t("levels.place", { number: at + 1, total });
  const look = /** @type {const} */ ({ text: "never", kind: "quiet" });
  const isTeaching = lesson && !session.activity.value && !session.game.route.value?.complete;
  return (
    <div class="banner" data-testid="level">
      <div class="row pager">
        <Button
          {...look}
          icon={ChevronLeft}
          label={t("levels.previous")}
          disabled={at <= 0}
          onClick={() => openLevel(session, { course, at: at - 1 })}
        />
        <span role="status">
          <b>{name}</b> · {wordGrade(shown.level)}
        </span>
        <Button
          {...look}
          icon={ChevronRight}
          label={t("levels.later")}
          disabled={at + 1 >= total}
          onClick={() => openLevel(session, { course, at: at + 1 })}
        />
      </div>
      {isTeaching && (
        <p>
          {tFor(board.puzzle, `lesson.${lesson}`)} {lesson === "rule" && !board.start && t("lesson.start")}
        </p>
      )}
    </div>
  );
}

/** Above the card of a win: the streak, and a line to pass on. */
export function Boast() {
  const session = useSession();
  const shown = useLevel();
  const line = useRef(/** @type {HTMLElement | null} */ (null));
  if (!shown || !session.game.route.value?.complete || session.mode.value !== "play") return null;
  const text = lineToShare(session, shown.series, shown.level);
  return (
    <div class="row boast" data-testid="boast">
      {shown.series.course === undefined && <b>{wordStreak(session)}</b>}
      <CopyButton
        label={t("levels.copy")}
        text={text}
        select={() => line.current && getSelection()?.selectAllChildren(line.current)}
      />
      <small class="unseen" ref={line}>
        {text}
      </small>
    </div>
  );
}
