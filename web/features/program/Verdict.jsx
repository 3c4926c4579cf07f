/** @import {Failure, Findings, Test} from "./testing.js" */
import { CircleCheck, CircleHelp, CircleX, Gauge, Pencil } from "lucide";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.jsx";
import { t, tFor } from "../../locales/index.js";
import { replay } from "../../model/rules.js";
import { fromWire } from "../../puzzles/index.js";
import { useSession } from "../../session/context.js";
import { CopyButton } from "../../ui/CopyButton.jsx";
import { Headline, ProgressBar } from "../../ui/cards.jsx";
import { Button } from "../../ui/controls.jsx";
import { testingOf } from "./testing.js";

const STATUSES = { wrong: "wrong", crash: "crashed", flood: "crashed", timeout: "slow" };
const NUMBERED_CELL = 32;
const MOST_QUOTED = 200;

/** @param {{label: string, text: string, hook?: string}} props */
const Listing = ({ label, text, hook }) => (
  <figure class="listing">
    <figcaption>{label}</figcaption>
    {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
    <pre tabIndex={0} translate={false} data-testid={hook}>
      {text.trim() ? text : t("program.nothing")}
    </pre>
  </figure>
);

/**
 * A `walk` of null says that the board has none. The children come between the picture and its buttons.
 * @param {{board: Failure["board"] | null, walk?: Walk | null, input: string, children?: ComponentChildren}} props
 */
function Picture({ board: wire, walk, input, children }) {
  const { draw } = useSession();
  const board = useMemo(() => wire && fromWire(wire), [wire]);
  const route = useMemo(() => board && walk && replay(board, walk), [board]);
  return (
    <>
      {board && (
        <figure class="listing" style={{ "--rows": board.rows, "--cols": board.cols }}>
          {walk !== undefined && <figcaption>{t(walk ? "program.route" : "program.noRoute")}</figcaption>}
          <Thumbnail board={board} route={route} pieceCell={NUMBERED_CELL} />
        </figure>
      )}
      {children}
      <div class="row wrap">
        <CopyButton label={t("program.copyInput")} text={input} />
        {board && <Button icon={Pencil} label={t("program.draw")} onClick={() => draw(board)} />}
      </div>
    </>
  );
}

/** Which of their moves is illegal and why, or how much they leave.
 * @param {Failure} failure */
function wordFault({ fault, board: wire }) {
  if (!fault?.reason) return "";
  const [board, { kind, cells }] = [fromWire(wire), fault.reason];
  const move = { number: fault.legal_moves + 1, letter: fault.walk.moves[fault.legal_moves] };
  if (kind !== "unfinished") return `${t("program.illegal", move)} ${tFor(board, `refusal.${kind}`)}`;
  const places = cells.map(([row, col]) => `(${row + 1}, ${col + 1})`).join(" ");
  return t("program.left", { places });
}

/** The innermost of their own lines in a traceback, with the error.
 * @param {Failure} failure */
function wordCrash({ kind, errors }) {
  const number = [...errors.matchAll(/File "main\.py", line (\d+)/g)].at(-1)?.[1];
  const error = errors.trim().split("\n").at(-1)?.slice(0, MOST_QUOTED) ?? "";
  return kind === "crash" && number ? t("program.line", { number, error }) : "";
}

/** @param {{failure: Failure, findings: Findings}} props */
function FailureCard({ failure, findings: { mistake, time_limit } }) {
  const { kind, board, cases } = failure;
  const size = { rows: board.rows.length, cols: board.rows[0].length };
  const what = failure.case ? t("program.board", size) : t("program.boards", { total: cases });
  const notes = [
    cases > 1 && failure.case && t("program.case", { number: failure.case, total: cases }),
    kind === "timeout" && t("program.slower", { seconds: time_limit }),
    wordFault(failure),
    wordCrash(failure),
    failure.is_doubtful && t("program.doubtful"),
    mistake && tFor(fromWire(board), `mistake.${mistake}`),
  ];
  return (
    <section class="card unsolvable verdict-card" data-testid="verdict" data-status={STATUSES[kind]}>
      <Headline icon={CircleX} title={t(`program.${kind}`, { what })}>
        {notes.filter(Boolean).join(" ")}
      </Headline>
      {failure.errors.trim() && kind !== "flood" && (
        <Listing label={t("program.errors")} text={failure.errors} />
      )}
      <Picture board={failure.case ? board : null} walk={failure.walk} input={failure.input}>
        <div class="listings">
          <Listing label={t("program.input")} text={failure.input} hook="failing-input" />
          <Listing label={t("program.expected")} text={failure.expected} />
          <Listing label={t("program.yours")} text={failure.output} />
        </div>
      </Picture>
    </section>
  );
}

/** @param {Pick<Findings, "times">} props */
const Times = ({ times }) => (
  <ol class="times">
    {times.map(({ board: { rows }, seconds }) => (
      <li key={rows.join()}>
        {t("program.time", { rows: rows.length, cols: rows[0].length, seconds: seconds.toFixed(2) })}
      </li>
    ))}
  </ol>
);

/** @param {{test: Test, findings: Findings}} props */
function PassCard({ test: { puzzle, isSlow }, findings }) {
  const { boards, largest, times, time_limit } = findings;
  const [rows, cols] = largest;
  const { begin } = testingOf(useSession());
  const [slowest] = times.toSorted((a, b) => b.seconds - a.seconds);
  return (
    <section class="card solved verdict-card" data-testid="verdict" data-status="passed">
      <Headline icon={CircleCheck} title={t("program.passed")}>
        {t("program.tried", { count: boards, rows, cols })}{" "}
        {t(isSlow ? "program.timed" : "program.evidence", { seconds: time_limit })}
      </Headline>
      {slowest && (
        <Picture board={slowest.board} input={slowest.input}>
          <Times times={times} />
        </Picture>
      )}
      {!isSlow && (
        <Button icon={Gauge} label={t("program.slow")} kind="start" onClick={() => begin(puzzle, true)} />
      )}
    </section>
  );
}

/** @param {{test: Test}} props */
export function Verdict({ test }) {
  const { phase, findings, limit } = test;
  if (phase === "running")
    return (
      <section class="card">
        <Headline
          title={t(
            !findings ? "program.starting" : findings.is_shrinking ? "program.shrinking" : "program.running",
          )}
        />
        <ProgressBar share={findings && !findings.is_shrinking ? findings.share : null} />
        {findings && <p>{t("program.soFar", { count: findings.boards })}</p>}
      </section>
    );
  if (limit)
    return (
      <section
        class="card verdict-card"
        data-testid="verdict"
        data-status="crashed"
        data-limit={limit.lacking}
      >
        <Headline icon={CircleHelp} title={t("program.limit")}>
          {t(`program.limit.${limit.lacking}`)} {t("program.limit.note")}
        </Headline>
        {limit.errors.trim() && <Listing label={t("program.errors")} text={limit.errors} />}
      </section>
    );
  if (findings?.failure)
    return (
      <>
        <FailureCard failure={findings.failure} findings={findings} />
        {findings.times.length > 0 && <Times times={findings.times} />}
      </>
    );
  if (findings && phase === "done") return <PassCard test={test} findings={findings} />;
  return (
    <section class="card">
      <Headline icon={CircleHelp} title={t(`program.${phase}`)}>
        {findings && t("program.soFar", { count: findings.boards })}
      </Headline>
    </section>
  );
}
