// For students of the two judge problems.

/** @import {Place} from "../../session/route.js" */
import { Pencil } from "lucide";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { playbackOf } from "../../board/playback.js";
import { gameName } from "../../board/wording.js";
import { CheckForm, PlayOn } from "../../features/check/Form.jsx";
import { Rules } from "../../features/help/Dialog.jsx";
import { Judge } from "../../features/judge/Judge.jsx";
import { judgedBoard } from "../../features/judge/judging.js";
import { Pager } from "../../features/open/Pager.jsx";
import { ExamplePlayer, Statement } from "../../features/problem/Problem.jsx";
import { TestProgram } from "../../features/program/Program.jsx";
import { beginWatch } from "../../features/watch/WatchCard.jsx";
import { t } from "../../locales/index.js";
import { codeOf } from "../../model/link.js";
import { replay } from "../../model/rules.js";
import { judgedGame, PUZZLES, sampleOf } from "../../puzzles/index.js";
import { perSession, useSession } from "../../session/context.js";
import { examplePlace } from "../../session/route.js";
import { Button, Choice } from "../../ui/controls.jsx";
import { ActivityCard, Board } from "../parts.jsx";
import "./learn.css";

/** Where the student last was with each problem. */
const placesOf = perSession(() => /** @type {Map<Puzzle, Partial<Place>>} */ (new Map()));
/** And where they were last of all. */
const lastOf = perSession(() => ({ place: /** @type {Partial<Place> | null} */ (null) }));

/**
 * Opens Learn on the board in hand, or else where it was left, or on an example.
 * The sample of a first visit is nobody's own board, so the problem's page shows its example instead.
 * @param {Session} session @param {Section} [section]
 */
export function openLearn(session, section = "problem") {
  const [board, { screen }] = [session.board.value, session.place.value];
  const yields = screen !== "learn" && section === "problem";
  const hasBoard = session.hasSmallBoard.value && !(yields && codeOf(board) === codeOf(sampleOf(board)));
  const place = hasBoard
    ? session.sameBoardOn("learn")
    : (placesOf(session).get(board.puzzle) ?? examplePlace(board.puzzle));
  session.go({ ...place, screen: "learn", section }, { replace: screen === "learn" });
}

/** What the header's Learn does. A student who left their program returns to it.
 * @param {Session} session */
export function resumeLearn(session) {
  const last = lastOf(session).place;
  if (last?.section === "program" && session.place.value.screen !== "learn")
    session.go({ ...last, screen: "learn" });
  else openLearn(session);
}

/** @param {Board} board */
const isExample = (board) => codeOf(board) === examplePlace(board.puzzle).code;

/** Leads from a board of one's own to the problem's example. */
function ExampleButton() {
  const session = useSession();
  const board = session.board.value;
  if (!board.puzzle.problem || isExample(board)) return null;
  const open = () => session.go({ ...examplePlace(board.puzzle), section: session.place.value.section });
  return <Button label={t("problem.showExample")} kind="start" onClick={open} />;
}

/**
 * The route is the example's solution, while the example is on the board.
 * @param {{route?: Route | null}} props
 */
function Problem({ route }) {
  const { puzzle } = useSession().board.value;
  return (
    <>
      {route && <ExamplePlayer route={route} />}
      <ExampleButton />
      <Rules game={judgedGame(puzzle)} />
      <Statement puzzle={puzzle} />
    </>
  );
}

function Watch() {
  const session = useSession();
  useLayoutEffect(() => beginWatch(session), [session.place.value, session.board.value]);
  return (
    <>
      <ActivityCard />
      <ExampleButton />
    </>
  );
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

/** @satisfies {Record<string, {name: string, Body: ComponentType<{route?: Route | null}>}>} */
const SECTIONS = {
  problem: { name: "problem.title", Body: Problem },
  watch: { name: "watch", Body: Watch },
  program: { name: "program.title", Body: TestProgram },
  judge: { name: "judge.title", Body: Judge },
  check: { name: "check.title", Body: Check },
};
/** @typedef {keyof typeof SECTIONS} Section */

/** @type {Section[]} */
const TABS = ["problem", "watch", "program"];
/**
 * These have no tab: they are reached from the problem's page.
 * @type {Section[]}
 */
const TOOLS = ["judge", "check"];

/** @param {Session} session */
const sectionOf = ({ place }) =>
  [...TABS, ...TOOLS].find((name) => name === place.value.section) ?? "problem";
/** @param {Section} section */
const tabOf = (section) => (TOOLS.includes(section) ? "problem" : section);

/**
 * Buttons that lead from one section to others.
 * @param {{label: string, kind: string, names: Section[], value: Section}} props
 */
function Sections({ names, ...choice }) {
  const session = useSession();
  return (
    <Choice
      {...choice}
      options={names.map((value) => ({ value, label: t(SECTIONS[value].name) }))}
      onChoose={(next) => next === sectionOf(session) || openLearn(session, next)}
    />
  );
}

/** @param {{section: Section}} props */
function BoardAndPanel({ section }) {
  const session = useSession();
  const board = section === "judge" ? judgedBoard(session) : session.board.value;
  const { Body } = SECTIONS[section];
  const example = section === "problem" && isExample(board) && board.puzzle.problem?.example;
  const route = useMemo(() => (example ? replay(board, example.walk) : null), [example]);
  useLayoutEffect(() => void (route && playbackOf(route).seek(0)), [route]);
  return (
    <>
      <Board
        scene={route ? { board, route, position: playbackOf(route).position } : { board }}
        input={{}}
        label={gameName(board)}
      />
      <div class="panel">
        {tabOf(section) === "problem" && (
          <>
            <div class="row">
              <h2>{gameName(board)}</h2>
              <Button
                icon={Pencil}
                label={t("edit")}
                kind="quiet push"
                onClick={() => session.go(session.sameBoardOn("draw"))}
              />
            </div>
            <Sections label={t("problem.tools")} kind="bare tools" names={TOOLS} value={section} />
          </>
        )}
        <Pager />
        <Body route={route} />
      </div>
    </>
  );
}

export function Learn() {
  const session = useSession();
  const [section, { puzzle }] = [sectionOf(session), session.board.value];
  /** @param {Puzzle} next */
  const choose = (next) =>
    session.go({ ...(placesOf(session).get(next) ?? examplePlace(next)), screen: "learn", section });
  const here = session.sameBoardOn("learn");
  placesOf(session).set(puzzle, here);
  lastOf(session).place = { ...here, section };
  return (
    <main class="learn">
      <div class="row wrap learn-bar">
        <select
          aria-label={t("problem.choose")}
          value={puzzle.name}
          onChange={(event) => choose(PUZZLES[event.currentTarget.selectedIndex])}
        >
          {PUZZLES.map((each) => (
            <option key={each.name} value={each.name}>
              {[each.problem?.name, gameName(judgedGame(each))].filter(Boolean).join(" · ")}
            </option>
          ))}
        </select>
        <Sections label={t("screen.learn")} kind="tabs" names={TABS} value={tabOf(section)} />
      </div>
      {section === "program" ? <TestProgram /> : <BoardAndPanel section={section} />}
    </main>
  );
}
