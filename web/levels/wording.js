/** @import {Level} from "./index.js" */
import { shownLanguage, t } from "../locales/index.js";
import { dateOf } from "./calendar.js";

/** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export const wordDay = (day, parts) =>
  dateOf(day).toLocaleDateString(shownLanguage(), { ...parts, timeZone: "UTC" });

/** A level's number, or a day's date.
 * @param {Level} level */
export function levelName({ course, at }) {
  if (course !== undefined) return t("levels.level", { number: at + 1 });
  return wordDay(at, { weekday: "long", month: "long", day: "numeric" });
}
