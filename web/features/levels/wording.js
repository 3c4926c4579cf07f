/** @import {Series} from "../../session/desk.js" */
/** @import {Session} from "../../session/session.js" */
/** @import {Level} from "./levels.js" */
import { gameTitle, wordHelp } from "../../board/wording.js";
import { shownLanguage, t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { shareable } from "../../platform/sharing.js";
import { dateOf } from "./calendar.js";
import { gameOf, streakOf, today } from "./levels.js";

/** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export const wordDay = (day, parts) =>
  dateOf(day).toLocaleDateString(shownLanguage(), { ...parts, timeZone: "UTC" });

/** @param {Level} level */
export const wordGrade = (level) => t(`levels.${level.difficulty}`);

/** @param {Session} session */
export function wordStreak(session) {
  const count = streakOf(session);
  return count > 0 ? t("levels.streak", { count }) : "";
}

/** It holds no move, no start and no count of moves. @param {Session} session @param {Series} series @param {Level} level */
export function lineToShare(session, { course, at }, level) {
  const isDaily = course === undefined;
  const name = isDaily ? wordDay(at, { dateStyle: "medium" }) : t("levels.level", { number: at + 1 });
  const parts = [
    `${t("app.name")} ✓ ${name}`,
    gameTitle(level.board),
    wordGrade(level),
    wordHelp(gameOf(session, level).firstWin),
  ];
  const streak = isDaily && at === today() && wordStreak(session);
  return `${[...parts, streak].filter(Boolean).join(" · ")} ${shareable(codeOf(level.board)).text}-won`;
}
