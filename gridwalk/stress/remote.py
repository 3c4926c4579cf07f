"""An examination whose program runs elsewhere, one request at a time: the page's way to test a program."""

from typing import Any

from gridwalk.formats.answers import Json, fields
from gridwalk.stress.cases import caveat, expected_lines, input_text
from gridwalk.stress.examination import Examination, Settings, culprit
from gridwalk.stress.mistakes import walk_fault
from gridwalk.stress.tester import Failure, Outcome

DURATION = 10  # seconds
MOST_SHOWN = 4000  # bytes of a program's output


class Remote:
    def __init__(self, puzzle: str, is_slow: bool) -> None:
        self.exam = Examination(Settings(puzzle, DURATION, is_slow))
        self.runs = self.exam.runs()

    def advance(self, outcome: dict[str, Any] | None) -> Json:
        """Takes the outcome of the last run, if any. Gives the next run, if any, and the findings so far."""
        try:
            run = self.runs.send(_outcome(outcome)) if outcome else next(self.runs)
        except StopIteration:
            run = None
        exam = self.exam
        return {
            "run": run and run._asdict(),
            "share": min(exam.share_done, 1) if outcome else 0,
            "is_shrinking": exam.is_shrinking,
            "boards": exam.tally.boards,
            "largest": exam.tally.largest,
            "times": [
                {"board": case.board, "input": input_text([case]), "seconds": seconds}
                for case, seconds in exam.times
            ],
            "time_limit": exam.tester.time_limit,
            "failure": exam.failure and _failure(exam.failure),
            "mistake": exam.mistake and exam.mistake.kind,
        }


def _outcome(sent: dict[str, Any]) -> Outcome:
    output, errors = (sent[stream].encode(errors="replace") for stream in ("output", "errors"))
    return Outcome(sent["status"], output, errors, sent["has_flooded"], sent["seconds"])


def _failure(failure: Failure) -> Json:
    number, outcome = culprit(failure), failure.outcome
    case = failure.batch[(number or 1) - 1]
    fault = walk_fault(case, outcome.output) if failure.kind == "wrong" else None
    return {
        "kind": failure.kind,
        "input": input_text(failure.batch),
        "expected": "\n".join(expected_lines(failure.batch)),
        "output": outcome.output[:MOST_SHOWN].decode(errors="replace"),
        "errors": outcome.errors[-MOST_SHOWN:].decode(errors="replace"),
        "case": number,
        "cases": len(failure.batch),
        "board": case.board,
        "walk": case.result.walk,
        "fault": fault and {**fields(fault[1]), "walk": fault[0]},
        "is_doubtful": caveat(case.board) is not None,
    }
