/** @import {Checking, Finding} from "./checking.js" */
import { CircleCheck, CircleX } from "lucide";
import { marked } from "../../board/Shapes.jsx";
import { t, tFor } from "../../locales/index.js";
import { rowAndCol } from "../../model/board.js";
import { replay } from "../../model/rules.js";
import { firstMoves } from "../../model/walks.js";
import { useSession } from "../../session/context.js";
import { Headline } from "../../ui/cards.jsx";
import { isStartFault } from "./checking.js";

/** @param {Board} board @param {Finding} finding */
function legalPart(board, finding) {
  return isStartFault(finding) ? null : replay(board, firstMoves(finding.walk, finding.legal_moves));
}

/** @param {Finding} finding @param {Board} board */
function wordFinding(finding, board) {
  const { legal_moves: made, walk, reason } = finding;
  if (!reason) return { title: tFor(board, "check.valid", { count: made }), text: "" };
  const { kind, cells } = reason;
  if (kind === "unfinished")
    return {
      title: tFor(board, "check.left", { count: cells.length }),
      text: t("check.left.note", rowAndCol(cells[0])),
    };
  const route = legalPart(board, finding);
  if (!route)
    return { title: t("check.badStart"), text: t(`check.${kind}`, rowAndCol(cells[0] ?? walk.start)) };
  const where = t("check.illegal.note", { move: walk.moves[made], ...rowAndCol(route.stops[made]) });
  return {
    title: t("check.illegal", { number: made + 1 }),
    text: `${where} ${tFor(board, `refusal.${kind}`)}`,
  };
}

/** @param {{activity: Checking, children?: import("preact").ComponentChildren}} props */
function FindingCard({ activity: { finding }, children }) {
  const { title, text } = wordFinding(finding, useSession().board.value);
  return (
    <section class={`card brief ${finding.reason ? "unsolvable" : "solved"}`} data-testid="play">
      <Headline icon={finding.reason ? CircleX : CircleCheck} title={title}>
        {text}
      </Headline>
      {children}
    </section>
  );
}

/** @type {View<Checking>} */
export const CHECK_VIEW = {
  Card: FindingCard,
  locksDrawing: () => true,
  scene({ finding }, { board }) {
    const route = legalPart(board, finding);
    const [from, direction] = [route?.stops.at(-1), finding.walk.moves[finding.legal_moves]];
    return {
      board,
      route,
      under: marked(finding.reason?.cells),
      over: from && direction ? [{ kind: "pointer", glyph: "cross", from, direction }] : [],
      focus: from,
    };
  },
};
