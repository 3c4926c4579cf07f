// Every level of a course, and every earlier day.

/** @import {Level} from "../../levels/index.js" */
import { useSignal } from "@preact/signals";
import { Check, ChevronUp, Printer } from "lucide";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { gameName, wordHelp } from "../../board/wording.js";
import { dateOf, modulo, today } from "../../levels/calendar.js";
import { COURSES, dailyOn, RETIRED } from "../../levels/index.js";
import { levelName, wordDay } from "../../levels/wording.js";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { useSession } from "../../session/context.js";
import { Button } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { Feature } from "./Cards.jsx";
import { winOf } from "./progress.js";

const WEEKS_AT_A_TIME = 4;

/** @param {{level: Level | {board: Board}, children: ComponentChildren}} props */
function Tile({ level, children }) {
  const session = useSession();
  const win = winOf(session, level);
  const parts = [
    "at" in level ? levelName(level) : t("levels.retired"),
    gameName(level.board),
    "at" in level && t(`grade.${level.difficulty}`),
    win && t("levels.won"),
    wordHelp(win),
  ];
  const label = parts.filter(Boolean).join(", ");
  return (
    <button
      type="button"
      class="card tile"
      data-won={win !== null}
      title={label}
      onClick={() => session.play(level.board)}
    >
      <Thumbnail board={level.board} />
      <span class="row" aria-hidden="true">
        {win && <Icon of={Check} />}
        {children}
      </span>
      <span class="unseen">{label}</span>
    </button>
  );
}

/** @param {{course: number}} props */
export function Course({ course }) {
  const session = useSession();
  const levels = COURSES[course];
  const next = levels.find((level) => !winOf(session, level));
  const name = gameName(levels[0].board);

  function openAsPack() {
    const codes = levels.map(({ board }) => codeOf(board));
    session.showDialog("pack", session.saved.lists.keepPack({ codes, name, author: t("app.name") }));
  }

  const count = levels.filter((level) => winOf(session, level)).length;
  return (
    <>
      <Feature
        level={next ?? levels[0]}
        lead={t("levels.progress", { count, total: levels.length })}
        action={t("home.playLevel", { number: (next?.at ?? 0) + 1 })}
        isMain={next !== undefined}
      />
      <section class="levels" aria-label={name}>
        {levels.map((level) => (
          <Tile key={level.at} level={level}>
            {level.at + 1}
          </Tile>
        ))}
        {RETIRED[course]
          .filter((board) => winOf(session, { board }))
          .map((board) => (
            <Tile key={codeOf(board)} level={{ board }}>
              <small>{t("levels.retired")}</small>
            </Tile>
          ))}
      </section>
      <Button icon={Printer} label={t("levels.asPack")} kind="quiet start" onClick={openAsPack} />
    </>
  );
}

export function Days() {
  const weeks = useSignal(WEEKS_AT_A_TIME);
  const last = today.value;
  const monday = last - modulo(last, 7);
  const first = Math.max(monday - 7 * (weeks.value - 1), Math.min(monday, 0));
  const days = Array.from({ length: last + 1 - first }, (_, at) => first + at);
  return (
    <>
      <div class="row">
        <h2>{t("levels.days")}</h2>
        <Button
          icon={ChevronUp}
          label={t("levels.earlier")}
          disabled={first <= 0}
          kind="quiet push"
          onClick={() => (weeks.value += WEEKS_AT_A_TIME)}
        />
      </div>
      <section class="levels days" aria-label={t("levels.days")}>
        {days.slice(0, 7).map((day) => (
          <small key={day}>{wordDay(day, { weekday: "short" })}</small>
        ))}
        {days.map((day) => (
          <Tile key={day} level={dailyOn(day)}>
            {day === first || dateOf(day).getUTCDate() === 1
              ? wordDay(day, { month: "short", day: "numeric" })
              : dateOf(day).getUTCDate()}
          </Tile>
        ))}
      </section>
    </>
  );
}
