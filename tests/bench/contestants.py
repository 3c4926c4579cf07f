"""The solvers that are compared. Each runs in a process of its own, and its start-up is counted apart."""

import json
import re
import shlex
import sys
from collections.abc import Sequence
from operator import attrgetter
from pathlib import Path
from typing import Protocol

import gridwalk
from gridwalk import Board, Walk
from tests.bench.process import Finished, measure
from tests.bench.suites import Suite
from tests.bench.trial import FAILED, NONE, SOLVED, TIMED_OUT, Run, Trial
from web.build.tools import ROOT, BuildError, find_node

START_UP_LIMIT = 60  # seconds
START_UP_RUNS = 3
ONE_MOVE = {"slide": (Board("slide", ("..",)), "1"), "frog": (Board("frog", ("Ro",)), SOLVED)}


class Contestant(Protocol):
    name: str
    time_limit: float
    start_up: Finished

    def can_answer(self, suite: Suite) -> bool: ...

    def run(self, suite: Suite) -> Run: ...


def python_in_node() -> list[str]:
    if not (ROOT / "node_modules" / "pyodide").is_dir():
        raise BuildError("Pyodide is not installed. Run python3 build.py, or pass --no-pyodide.")
    return [find_node(), str(ROOT / "tests" / "pyodide" / "python.mjs")]


class Worker:
    """A solver in Python: one process for a suite, which times each board itself."""

    def __init__(
        self, name: str, solver: str, time_limit: float, python: Sequence[str] = (sys.executable, "-m")
    ) -> None:
        self.name, self.time_limit = name, time_limit
        self._solver, self._command = solver, [*python, "tests.bench.worker"]
        self.start_up = self._ask("any", [])

    def can_answer(self, suite: Suite) -> bool:
        return True

    def run(self, suite: Suite) -> Run:
        finished = self._ask(suite.question, suite.boards)
        trials = [Trial(*json.loads(line)) for line in finished.output.splitlines()]
        unanswered = [Trial(FAILED, 0)] * (len(suite.boards) - len(trials))
        return Run(trials + unanswered, finished.peak_mib)

    def _ask(self, question: str, boards: Sequence[Board]) -> Finished:
        request = {
            "solver": self._solver,
            "question": question,
            "time_limit": self.time_limit,
            "boards": [(board.puzzle, board.rows) for board in boards],
        }
        # The worker keeps the time limit itself. This one only ends a worker that hangs.
        return measure(self._command, json.dumps(request), START_UP_LIMIT + 4 * self.time_limit * len(boards))


class Peer:
    """Another program: one process for a board. A board of one move shows which puzzles it knows."""

    def __init__(self, command: Sequence[str], time_limit: float) -> None:
        if not command:
            raise BuildError("--peer needs a command.")
        self.name, self.time_limit = f"peer {Path(command[-1]).name}", time_limit
        self._command = command
        self._puzzles = set()
        start_ups = []
        for puzzle, (board, expected) in ONE_MOVE.items():
            runs = [self._ask(board, START_UP_LIMIT)]
            if _read_answer(board, runs[0]) == expected:
                self._puzzles.add(puzzle)
                start_ups += runs + [self._ask(board, START_UP_LIMIT) for _ in range(START_UP_RUNS - 1)]
        if not start_ups:
            raise BuildError(f"{shlex.join(command)} answers a board of one move in neither judge's format.")
        self.start_up = sorted(start_ups, key=attrgetter("seconds"))[len(start_ups) // 2]

    def can_answer(self, suite: Suite) -> bool:
        return all(
            board.puzzle in self._puzzles and _judge_asks(board, suite.question) for board in suite.boards
        )

    def run(self, suite: Suite) -> Run:
        runs = [self._ask(board, self.time_limit + self.start_up.seconds) for board in suite.boards]
        trials = [
            Trial(_read_answer(board, run), max(run.seconds - self.start_up.seconds, 0))
            for board, run in zip(suite.boards, runs, strict=True)
        ]
        return Run(trials, max(run.peak_mib for run in runs))

    def _ask(self, board: Board, time_limit: float) -> Finished:
        return measure(self._command, f"{board}\n", time_limit, quiet=True)


def _judge_asks(board: Board, question: str) -> bool:
    if board.puzzle == "frog":
        return board.facing is not None and question != "unique"
    return board.start is None and question == "fewest"


def _read_answer(board: Board, finished: Finished) -> str:
    if finished.timed_out:
        return TIMED_OUT
    pattern = r"(-1|[URDL]*)" if board.puzzle == "frog" else r"Case 1: (-1|\d+)"
    match = re.fullmatch(pattern, finished.output.strip())
    if not finished.succeeded or match is None:
        return FAILED
    if match[1] == "-1":
        return NONE
    if board.puzzle == "frog" and board.start:
        return SOLVED if gridwalk.check(board, Walk(board.start, match[1])).valid else FAILED
    return match[1]
