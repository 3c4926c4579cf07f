/** @import {Level} from "./index.js" */
import { shownLanguage, t } from "../locales/index.js";
import { dateOf } from "./calendar.js";

/** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
export const wordDay = (day, parts) =>
  dateOf(day).toLocaleDateString(shownLanguage(), { ...parts, timeZone: "UTC" });

/** A level's number, with the name of its picture if it has one, or a day's date.
 * @param {Level} level */
export function levelName({ course, at, picture }) {
  if (picture) return `${t("levels.level", { number: at + 1 })} · ${t(`picture.${picture}`)}`;
  if (course !== undefined) return t("levels.level", { number: at + 1 });
  return wordDay(at, { weekday: "long", month: "long", day: "numeric" });
}
