// The ways into the courses and the daily puzzles, which load when one is first taken.

/** @import {Session} from "../session/session.js" */
import { ArrowRight, CalendarDays, Sparkles } from "lucide";
import { listOf } from "../features/open/index.jsx";
import { t } from "../locales/index.js";
import { useSession } from "../session/context.js";
import { Button } from "../ui/controls.jsx";
import { Lazy } from "./Lazy.jsx";

export const loadLevels = () => import("../features/levels/series.js");

/** A result's link ends so, and then opens as the level or day that it is. @param {Session} session @param {string} fragment */
export async function recogniseLevel(session, fragment) {
  if (fragment.endsWith("-won")) (await session.load(loadLevels()))?.recognise(session);
}

export function TodayButton() {
  const session = useSession();
  const open = async () => (await session.load(loadLevels()))?.openToday(session);
  return (
    <Button icon={CalendarDays} label={t("today")} short={t("today.short")} text="wide" onClick={open} />
  );
}

/** @param {{part: "Banner" | "Boast"}} props */
export function OfSeries({ part }) {
  if (!useSession().desk.entry.value.series) return null;
  return <Lazy load={loadLevels} show={({ [part]: Part }) => <Part />} />;
}

/** What opens the board after this one, if there is one. @param {Session} session */
export function nextOf(session) {
  const { series, list } = session.desk.entry.value;
  if (series) return async () => (await session.load(loadLevels()))?.openNext(session, series);
  return list && list.at + 1 < (listOf(session).value?.codes.length ?? 0)
    ? () => session.openListed(list.id, list.at + 1)
    : null;
}

/** After a win. */
export function NextButton() {
  const session = useSession();
  const next = nextOf(session);
  return (
    <Button
      icon={next ? ArrowRight : Sparkles}
      label={t(next ? "play.next" : "play.another")}
      kind="primary next"
      onClick={next ?? (() => session.showDialog("new"))}
    />
  );
}
