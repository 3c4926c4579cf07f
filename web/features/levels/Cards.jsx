// The cards on Play: a first level, today's puzzle and the courses.

/** @import {Level} from "../../levels/index.js" */
import { Check } from "lucide";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName, gameRule } from "../../board/wording.js";
import { modulo, today } from "../../levels/calendar.js";
import { COURSES, dailyOn } from "../../levels/index.js";
import { levelName, wordDay } from "../../levels/wording.js";
import { t } from "../../locales/index.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { winOf, wordStreak } from "./progress.js";
import "./style.css";

/** @param {{level: Level, lead: string, action: string, isMain: boolean, children?: ComponentChildren}} props */
export function Feature({ level, lead, action, isMain, children }) {
  const { play } = useSession();
  return (
    <section class="card feature">
      <Thumbnail board={level.board} />
      <div class="words">
        <small>{lead}</small>
        <h2>{gameName(level.board)}</h2>
        <p>{gameRule(level.board)}</p>
        <Button label={action} kind={isMain ? "primary" : ""} onClick={() => play(level.board)} />
      </div>
      {children}
    </section>
  );
}

/** For someone who has won nothing yet. */
export function FirstLevel() {
  return <Feature level={COURSES[0][0]} lead={t("home.new")} action={t("home.first")} isMain />;
}

function Week() {
  const session = useSession();
  const monday = today.value - modulo(today.value, 7);
  return (
    <div class="week">
      <ol aria-label={t("home.week")}>
        {Array.from({ length: 7 }, (_, at) => monday + at).map((day) => {
          const isWon = winOf(session, dailyOn(day)) !== null;
          return (
            <li key={day} data-won={isWon} aria-current={day === today.value ? "date" : undefined}>
              <span aria-hidden="true">
                {isWon ? <Icon of={Check} /> : wordDay(day, { weekday: "narrow" })}
              </span>
              <span class="unseen">
                {wordDay(day, { weekday: "long" })} {isWon && t("levels.won")}
              </span>
            </li>
          );
        })}
      </ol>
      <small>{wordStreak(session)}</small>
    </div>
  );
}

/** @param {{isMain: boolean}} props */
export function Today({ isMain }) {
  const level = dailyOn(today.value);
  const lead = `${levelName(level)} · ${t(`grade.${level.difficulty}`)}`;
  return (
    <Feature level={level} lead={lead} action={t("today")} isMain={isMain}>
      <Week />
    </Feature>
  );
}

export function Courses() {
  const session = useSession();
  return (
    <section class="courses" aria-label={t("levels.courses")}>
      {COURSES.map((levels, course) => {
        const [count, total] = [levels.filter((level) => winOf(session, level)).length, levels.length];
        return (
          <button
            key={course}
            type="button"
            class="card course"
            onClick={() => session.go({ screen: "home", section: String(course) })}
          >
            <Thumbnail board={levels[levels.length >> 1].board} />
            <b>{gameName(levels[0].board)}</b>{" "}
            <span class="row">
              <span class="meter" style={{ "--share": `${(100 * count) / total}%` }} />
              <small>{t("levels.progress", { count, total })}</small>
            </span>
          </button>
        );
      })}
    </section>
  );
}
