// For students of the two judge problems.

/** @import {Place} from "../../session/route.js" */
import { ExternalLink, Pencil } from "lucide";
import { useLayoutEffect } from "preact/hooks";
import { gameName } from "../../board/wording.js";
import { CheckForm, PlayOn } from "../../features/check/Form.jsx";
import { Rules } from "../../features/help/Dialog.jsx";
import { Judge } from "../../features/judge/Judge.jsx";
import { judgedBoard } from "../../features/judge/judging.js";
import { Pager } from "../../features/open/Pager.jsx";
import { beginWatch } from "../../features/watch/WatchCard.jsx";
import { t, tFor } from "../../locales/index.js";
import { judgedGame, PUZZLES } from "../../puzzles/index.js";
import { perSession, useSession } from "../../session/context.js";
import { examplePlace } from "../../session/route.js";
import { Button, Choice } from "../../ui/controls.jsx";
import { Icon } from "../../ui/Icon.jsx";
import { ActivityCard, Board } from "../parts.jsx";
import "./learn.css";

/** Where the student last was with each problem. */
const placesOf = perSession(() => /** @type {Map<Puzzle, Partial<Place>>} */ (new Map()));

/**
 * Opens Learn on the board in hand, or else where it was left, or on an example.
 * @param {Session} session @param {keyof typeof SECTIONS} [section]
 */
export function openLearn(session, section = "problem") {
  const [board, { screen }] = [session.board.value, session.place.value];
  const hasBoard = session.hasSmallBoard.value;
  const place = hasBoard
    ? session.sameBoardOn("learn")
    : (placesOf(session).get(board.puzzle) ?? examplePlace(board.puzzle));
  session.go({ ...place, screen: "learn", section }, { replace: screen === "learn" });
}

function Problem() {
  const { puzzle } = useSession().board.value;
  return (
    <>
      <Rules game={judgedGame(puzzle)} />
      {puzzle.problem && (
        <>
          <p>{tFor({ puzzle }, "problem.input")}</p>
          <p>{tFor({ puzzle }, "problem.output")}</p>
          <a class="button start" href={puzzle.problem.address} target="_blank" rel="noopener noreferrer">
            <Icon of={ExternalLink} />
            {t("problem.judge", { name: puzzle.problem.name })}
          </a>
        </>
      )}
    </>
  );
}

function Watch() {
  const session = useSession();
  useLayoutEffect(() => beginWatch(session), [session.place.value, session.board.value]);
  return <ActivityCard />;
}

function Check() {
  return (
    <>
      <CheckForm />
      <ActivityCard>
        <PlayOn />
      </ActivityCard>
    </>
  );
}

/** @satisfies {Record<string, {name: string, Body: ComponentType<{}>}>} */
const SECTIONS = {
  problem: { name: "problem.title", Body: Problem },
  watch: { name: "watch", Body: Watch },
  judge: { name: "judge.title", Body: Judge },
  check: { name: "check.title", Body: Check },
};
const NAMES = /** @type {(keyof typeof SECTIONS)[]} */ (Object.keys(SECTIONS));

export function Learn() {
  const session = useSession();
  const section = NAMES.find((name) => name === session.place.value.section) ?? "problem";
  const board = section === "judge" ? judgedBoard(session) : session.board.value;
  const { Body } = SECTIONS[section];
  /** @param {Puzzle} puzzle */
  const choose = (puzzle) =>
    puzzle === board.puzzle ||
    session.go({ ...(placesOf(session).get(puzzle) ?? examplePlace(puzzle)), screen: "learn", section });
  placesOf(session).set(board.puzzle, session.sameBoardOn("learn"));
  return (
    <main class="learn">
      <div class="row wrap learn-bar">
        <Choice
          label={t("problem.choose")}
          options={PUZZLES.flatMap((value) => (value.problem ? [{ value, label: value.problem.name }] : []))}
          value={board.puzzle}
          onChoose={choose}
        />
        <Choice
          label={t("screen.learn")}
          kind="tabs"
          options={NAMES.map((value) => ({ value, label: t(SECTIONS[value].name) }))}
          value={section}
          onChoose={(next) => next === section || openLearn(session, next)}
        />
      </div>
      <Board scene={{ board }} input={{}} label={gameName(board)} />
      <div class="panel">
        <div class="row">
          <h2>{gameName(board)}</h2>
          <Button
            icon={Pencil}
            label={t("edit")}
            kind="quiet push"
            onClick={() => session.go(session.sameBoardOn("draw"))}
          />
        </div>
        <Pager />
        <Body />
      </div>
    </main>
  );
}
