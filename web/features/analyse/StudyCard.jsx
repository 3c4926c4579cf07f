/** @import {Comparison, Proposal, Starts, Study, Studying} from "./studies.js" */
import {
  ArrowLeft,
  ArrowRight,
  Check,
  CircleHelp,
  GitFork,
  MapPin,
  Square,
  Telescope,
  WandSparkles,
} from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Moves } from "../../board/Moves.jsx";
import { playbackOf } from "../../board/playback.js";
import { changeShapes } from "../../board/Shapes.jsx";
import { t, tFor } from "../../locales/index.js";
import { rowAndCol, sameCell } from "../../model/board.js";
import { flip } from "../../model/edits.js";
import { except } from "../../model/rooms.js";
import { ARROWS, isPress } from "../../platform/keys.js";
import { useSession } from "../../session/context.js";
import { Headline, ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { comparison, repair } from "./studies.js";

/** So few changes are named in the card, and on a large board lines lead to them. */
const FEW_CHANGES = 3;
const LARGE_SIDE = 20;
const LONGER_SECONDS = 180;

/** @param {{label?: string}} props */
function Done({ label = t("done") }) {
  return <Button label={label} onClick={useSession().backToAnswer} />;
}

/** @param {{study: Proposal}} props */
function ProposalBody({ study: { goal, changed } }) {
  const {
    editor,
    board: { value: board },
  } = useSession();
  const places =
    changed.length <= FEW_CHANGES ? changed.map((cell) => t("repair.place", rowAndCol(cell))) : [];
  return (
    <>
      <Headline icon={WandSparkles} title={t("repair.title", { count: changed.length })}>
        {[...places, t(`repair.${goal}.note`), tFor(board, "repair.legend"), t("repair.keep")].join(" ")}
      </Headline>
      <div class="row actions">
        <Button
          icon={Check}
          label={t("repair.accept")}
          kind="primary"
          onClick={() => editor.edit((before) => flip(before, changed))}
        />
        <Done label={t("repair.decline")} />
      </div>
    </>
  );
}

/** @param {{study: Starts}} props */
function StartsBody({ study: { good, undecided } }) {
  const { puzzle, start } = useSession().board.value;
  const none = undecided.length > 0 ? "starts.noneYet" : "starts.none";
  return (
    <>
      <Headline icon={MapPin} title={t(good.length > 0 ? "starts.title" : none, { count: good.length })}>
        {good.length > 0 && tFor({ puzzle, start }, start?.facing ? "starts.facing" : "starts.note")}{" "}
        {undecided.length > 0 && t("starts.undecided", { count: undecided.length })}
      </Headline>
      <Done />
    </>
  );
}

/** @param {{study: Comparison}} props */
function ComparisonBody({ study }) {
  const session = useSession();
  const { walks, complete, at, rival, shared, route } = study;
  const parting = shared < 0 ? "compare.apart" : shared === 0 ? "compare.atOnce" : "compare.after";
  /** @param {number} steps */
  const turn = (steps) =>
    session.begin({
      kind: "study",
      study: comparison(session, study, (at + steps + walks.length) % walks.length),
    });
  return (
    <>
      <Headline
        icon={GitFork}
        title={t(complete ? "compare.title" : "compare.titleOpen", { number: at + 1, total: walks.length })}
      >
        {t(parting, { rival: rival + 1, count: shared })}
      </Headline>
      <div class="row wrap">
        <Button icon={ArrowLeft} label={t("compare.previous")} text="never" onClick={() => turn(-1)} />
        <Button icon={ArrowRight} label={t("compare.next")} onClick={() => turn(1)} />
        <Done />
      </div>
      <Moves board={session.board.value} route={route} />
    </>
  );
}

/** @param {{study: Study}} props */
function Body({ study }) {
  const session = useSession();
  if (study.step === "proposal") return <ProposalBody study={study} />;
  if (study.step === "starts") return <StartsBody study={study} />;
  if (study.step === "comparison") return <ComparisonBody study={study} />;
  if (study.step === "setback")
    return (
      <>
        <Headline icon={CircleHelp} title={t("setback")}>
          {t(study.cause === "solver" ? "solver.broken" : `setback.${study.cause}`)}
        </Headline>
        <div class="row actions">
          {"wasHurried" in study && study.wasHurried && (
            <Button
              icon={Telescope}
              label={t("repair.longer")}
              onClick={() => repair(session, study.cause, study.kept, LONGER_SECONDS)}
            />
          )}
          <Done />
        </div>
      </>
    );
  return (
    <>
      <Headline title={t("search.running")}>
        {study.best && t("repair.best", { count: study.best.changed.length })}
      </Headline>
      <ProgressBar share={study.settled} />
      <Button icon={Square} label={t("stop")} onClick={() => session.activity.value?.stop?.()} />
    </>
  );
}

/** @param {{activity: Studying}} props */
function StudyCard({ activity }) {
  // On a phone, its button may have been far below the board that it marks.
  useLayoutEffect(() => void scrollTo(0, 0), []);
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (document.activeElement?.matches("body"))
      card.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [activity.study.step]);
  return (
    <section ref={card} class="card brief study" data-testid="study">
      <Body study={activity.study} />
    </section>
  );
}

/** @param {Proposal} proposal @param {Board} board @returns {Scene} */
function proposalScene({ changed, kept, cursor }, board) {
  const isHardToFind = changed.length <= FEW_CHANGES && Math.max(board.rows, board.cols) > LARGE_SIDE;
  return {
    board: flip(board, changed),
    over: [
      { kind: "crosshairs", cells: isHardToFind ? changed : [] },
      ...changeShapes(board, changed, "pointed"),
      { kind: "badges", glyph: "tick", cells: kept },
      { kind: "crosshairs", cells: cursor === undefined ? [] : [changed[cursor]] },
    ],
    focus: changed[cursor ?? 0],
  };
}

/** A press on a changed cell keeps it as it was, and one on a kept cell lets it change again.
 * @param {Proposal} proposal @param {Session} session @returns {Input} */
function proposalInput(proposal, session) {
  const { goal, changed, kept, cursor } = proposal;
  /** @param {Cell} cell */
  function tap(cell) {
    if (changed.some((each) => sameCell(each, cell))) repair(session, goal, [...kept, cell]);
    else if (kept.some((each) => sameCell(each, cell))) repair(session, goal, except(kept, [cell]));
  }
  /** The arrow keys go from change to change.
   * @param {KeyboardEvent} event */
  function key(event) {
    const direction = ARROWS[event.key];
    if (!direction && !isPress(event)) return;
    event.preventDefault();
    if (!direction && cursor !== undefined) return tap(changed[cursor]);
    const next =
      cursor === undefined ? 0 : cursor + (direction === "U" || direction === "L" ? changed.length - 1 : 1);
    session.advance({ kind: "study", study: { ...proposal, cursor: next % changed.length } });
  }
  return { tap, key };
}

/** @param {Study} study */
const proposalIn = (study) =>
  study.step === "working" ? study.best : study.step === "proposal" ? study : null;

/** @type {View<Studying>} */
export const STUDY_VIEW = {
  Card: StudyCard,
  locksDrawing: ({ study }) => ["proposal", "starts", "working"].includes(study.step),
  input: ({ study }, session) => (study.step === "proposal" ? proposalInput(study, session) : {}),

  scene({ study }, { board, over = [] }) {
    const proposal = proposalIn(study);
    if (proposal) return proposalScene(proposal, board);
    if (study.step === "starts")
      return {
        board,
        over: [
          { kind: "frames", look: "undecided", cells: study.undecided },
          { kind: "badges", glyph: "tick", cells: study.good },
        ],
      };
    if (study.step !== "comparison") return { board, over };
    const { fork, shared, walks, rival, route } = study;
    return {
      board,
      route,
      position: playbackOf(route).position,
      over: [
        { kind: "frames", look: "pointed", cells: [fork] },
        { kind: "pointer", glyph: "arrow", from: fork, direction: walks[rival].moves[Math.max(shared, 0)] },
        ...over,
      ],
    };
  },
};
