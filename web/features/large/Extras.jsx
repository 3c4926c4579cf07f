// What a board too large to edit has in place of stepping through its answer.

import { Download, MapPin, Scan } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../../locales/index.js";
import { walkText } from "../../model/walks.js";
import { fileName, saveFile } from "../../platform/sharing.js";
import { solutionIn } from "../../session/activity.js";
import { useSession } from "../../session/context.js";
import { OVERSIZED } from "../../session/oversized.js";
import { Button } from "../../ui/controls.jsx";

const CLOSE_CELL = 24;
/** In the tab's storage, for as long as a search runs. */
const SEARCHING = "large-place";

/** @param {Session} session */
function saveAnswer({ board: { value: board }, activity, list }) {
  const walk = solutionIn(activity.value)?.walk;
  if (!walk) return;
  const { name, at = 0, slots = [] } = list.value ?? {};
  const stem = name?.replace(/\.\w+$/, "") ?? `gridwalk-${board.rows}x${board.cols}`;
  const text = board.puzzle.foreignAnswer?.(walk) ?? walkText(board, walk);
  const file = fileName(`${stem}${slots.length > 1 ? `-${at + 1}` : ""}-answer`, text, "txt");
  saveFile(new Blob([`${text}\n`], { type: "text/plain" }), file);
}

export function LargeSteps() {
  const session = useSession();
  const answer = session.activity.value?.answer;
  /** @param {string} key @param {Cell | undefined} cell */
  const pin = (key, cell) =>
    cell && (
      <Button
        icon={MapPin}
        label={t(key)}
        onClick={() => session.viewport.zoomTo({ x: cell[1] + 0.5, y: cell[0] + 0.5 }, CLOSE_CELL)}
      />
    );
  if (answer?.status !== "solved")
    return pin("large.showMark", answer?.status === "unsolvable" ? answer.reason.cells[0] : undefined);
  return (
    <>
      <p>{t("large.colours")}</p>
      <div class="row wrap">
        <Button icon={Download} label={t("large.save")} onClick={() => saveAnswer(session)} />
        {pin("large.showStart", answer.route.walk.start)}
      </div>
    </>
  );
}

/** Says so if the browser ended the tab in the middle of a search, which leaves no time to unmark it. */
export function useCutOffWarning() {
  const session = useSession();
  const { tab, notices } = session;
  const isSolving = session.current("search") !== null;
  useEffect(() => {
    if (tab.get(SEARCHING)?.isSolving) notices.show({ tone: "info", key: "large.killed" });
  }, []);
  useEffect(() => {
    const unmark = () => void tab.setOrDrop(SEARCHING, { isSolving: false });
    tab.setOrDrop(SEARCHING, { isSolving });
    addEventListener("pagehide", unmark);
    return () => {
      unmark();
      removeEventListener("pagehide", unmark);
    };
  }, [isSolving]);
}

/** Under Open: the way back to the last large input. */
export function LastLarge() {
  const { oversized, place, openListed } = useSession();
  const last = oversized.peek();
  if (!last || place.value.list === OVERSIZED) return null;
  return (
    <div class="row">
      <Button icon={Scan} label={t("large.again")} onClick={() => openListed(OVERSIZED, "draw")} />
      <small dir="auto">{last.name}</small>
    </div>
  );
}
