// How far a player has come in the courses and the days.

/** @import {Level} from "../../levels/index.js" */
import { gameName, wordHelp } from "../../board/wording.js";
import { dayOf, today } from "../../levels/calendar.js";
import { dailyOn, levelBeside } from "../../levels/index.js";
import { levelName, wordDay } from "../../levels/wording.js";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { shareable } from "../../platform/sharing.js";

/** @param {Session} session @param {{board: Board}} level */
export const winOf = ({ saved }, { board }) => saved.wins.get(codeOf(board));

/** A day counts if it was won on or before its date, or begun by then.
 * @param {Session} session @param {number} day */
function counts(session, day) {
  const win = winOf(session, dailyOn(day));
  return [win, win?.begun].some(
    (moment) => moment?.time !== undefined && dayOf(moment.time, moment.zone) <= day,
  );
}

/** The days in a row that count, up to today or yesterday.
 * @param {Session} session */
export function streakOf(session) {
  const last = counts(session, today.value) ? today.value : today.value - 1;
  let streak = 0;
  while (counts(session, last - streak)) streak++;
  return streak;
}

/** @param {Session} session */
export function wordStreak(session) {
  const count = streakOf(session);
  return count > 0 ? t("levels.streak", { count }) : "";
}

/** The next level, or after a day's puzzle today's, if that is still to be won.
 * @param {Session} session @param {Level} level */
export function levelAfter(session, level) {
  if (level.course !== undefined) return levelBeside(level, 1);
  return winOf(session, dailyOn(today.value)) ? undefined : dailyOn(today.value);
}

/** The result to share, which gives away no move, no start and no count of moves.
 * @param {Session} session */
export function resultLine(session) {
  const [board, level] = [session.board.value, session.level.value];
  const isDaily = level && level.course === undefined;
  const name = isDaily ? wordDay(level.at, { dateStyle: "medium" }) : level && levelName(level);
  const parts = [
    name,
    gameName(board),
    level ? t(`grade.${level.difficulty}`) : t("size", { rows: board.rows, cols: board.cols }),
    wordHelp(session.game.win.value),
    isDaily && level.at === today.value && wordStreak(session),
  ];
  return `${t("app.name")} ✓ ${parts.filter(Boolean).join(" · ")} ${shareable(codeOf(board)).text}`;
}

/** Tells a tab that is left open past midnight of the new day. Play shows it without a notice.
 * @param {Session} session */
export function announceNewDays({ place, notices, play }) {
  let known = today.peek();
  today.subscribe((day) => {
    const action = { key: "today", run: () => play(dailyOn(day).board) };
    if (day > known && place.peek().screen !== "home" && !notices.shown.peek())
      notices.show({ tone: "info", key: "levels.newDay", action });
    known = day;
  });
}
