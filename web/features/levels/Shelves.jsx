/** @import {ComponentChildren} from "preact" */
/** @import {Series} from "../../session/desk.js" */
/** @import {Level} from "./levels.js" */
import { useSignal } from "@preact/signals";
import { CalendarDays, Check, ChevronUp, Printer } from "lucide";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameTitle, wordHelp } from "../../board/wording.js";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { dateOf, modulo, puzzleOn } from "./calendar.js";
import { COURSES, gameOf, isWon, openLevel, today } from "./levels.js";
import { wordDay, wordGrade, wordStreak } from "./wording.js";

const WEEKS_AT_A_TIME = 4;

/** @param {{series: Series, level: Level, name: string, children: ComponentChildren}} props */
function Tile({ series, level, name, children }) {
  const session = useSession();
  const { won, firstWin } = gameOf(session, level);
  const hasWon = won !== undefined;
  const label = [
    name,
    gameTitle(level.board),
    wordGrade(level),
    hasWon && t("levels.won"),
    wordHelp(firstWin),
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class={`button tile ${level.difficulty}`}
      data-won={hasWon}
      title={label}
      onClick={() => openLevel(session, series)}
    >
      {children} <span class="unseen">{label}</span>
      {hasWon && <Icon of={Check} />}
    </button>
  );
}

/** @param {{course: number}} props */
function Course({ course }) {
  const session = useSession();
  const levels = COURSES[course];
  const title = gameTitle(levels[0].board);

  function openAsPack() {
    const codes = levels.map(({ board }) => codeOf(board));
    session.openListed(
      session.saved.lists.keepExactly({ codes, time: Date.now(), name: title, author: t("app.name") }),
      0,
    );
    session.showDialog("pack");
  }

  return (
    <section aria-label={title}>
      <div class="tiles">
        {levels.map((level, at) => (
          <Tile key={at} series={{ course, at }} level={level} name={t("levels.level", { number: at + 1 })}>
            {at + 1}
          </Tile>
        ))}
      </div>
      <Button icon={Printer} label={t("levels.asPack")} kind="quiet" onClick={openAsPack} />
    </section>
  );
}

function Days() {
  const weeks = useSignal(WEEKS_AT_A_TIME);
  const last = today();
  const monday = last - modulo(last, 7);
  const first = Math.max(monday - 7 * (weeks.value - 1), Math.min(monday, 0));
  const days = Array.from({ length: last + 1 - first }, (_, at) => first + at);
  return (
    <section aria-label={t("levels.days")}>
      <Button
        icon={ChevronUp}
        label={t("levels.earlier")}
        disabled={first <= 0}
        kind="quiet"
        onClick={() => (weeks.value += WEEKS_AT_A_TIME)}
      />
      <div class="tiles week">
        {days.slice(0, 7).map((day) => (
          <small key={day}>{wordDay(day, { weekday: "short" })}</small>
        ))}
        {days.map((at) => (
          <Tile key={at} series={{ at }} level={puzzleOn(at)} name={wordDay(at, { dateStyle: "full" })}>
            {dateOf(at).getUTCDate() === 1 ? wordDay(at, { month: "short" }) : dateOf(at).getUTCDate()}
          </Tile>
        ))}
      </div>
    </section>
  );
}

/** Under New puzzle: the courses and the days, of which one is unfolded at a time. */
export function Shelves() {
  const session = useSession();
  const { series } = session.desk.entry.value;
  const unfolded = useSignal(
    /** @type {number | "days" | null} */ (series ? (series.course ?? "days") : null),
  );
  /** @param {number | "days"} shelf */
  const toggle = (shelf) => ({
    "aria-expanded": unfolded.value === shelf,
    onClick: () => (unfolded.value = unfolded.value === shelf ? null : shelf),
  });
  return (
    <>
      <section aria-label={t("levels.courses")}>
        <h3>{t("levels.courses")}</h3>
        <div class="courses">
          {COURSES.map((levels, course) => (
            <button key={course} type="button" class="button" {...toggle(course)}>
              <Thumbnail board={levels[levels.length >> 1].board} />
              {gameTitle(levels[0].board)}{" "}
              <small>
                {t("levels.progress", {
                  count: levels.filter((level) => isWon(session, level)).length,
                  total: levels.length,
                })}
              </small>
            </button>
          ))}
        </div>
      </section>
      {typeof unfolded.value === "number" && <Course course={unfolded.value} />}
      <button type="button" class="button days" {...toggle("days")}>
        <Icon of={CalendarDays} />
        {t("levels.days")} <small class="push">{wordStreak(session)}</small>
      </button>
      {unfolded.value === "days" && <Days />}
    </>
  );
}
