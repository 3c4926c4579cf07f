"""One whole test of a program: the boards in turn, and after a failure a smaller one and its likely cause."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from gridwalk.puzzles import PUZZLES
from gridwalk.result import quantity
from gridwalk.stress.cases import Batch, Case, caveat
from gridwalk.stress.mistakes import Mistake, named_mistake, probes
from gridwalk.stress.plan import planned_batches
from gridwalk.stress.shrink import Shrinker
from gridwalk.stress.slow import slow_batches
from gridwalk.stress.tester import Failure, ProgramTester, Testing, first_wrong_case

USUAL_TIME_LIMIT = 5
SHRINK_SECONDS = 20


class Settings(NamedTuple):
    puzzle: str
    duration: float
    is_slow: bool = False  # whether to run the costliest boards in place of the usual ones
    time_limit: float | None = None  # for one run
    seed: int = 0
    max_boards: int | None = None


@dataclass
class Tally:
    """The inputs that the program got right."""

    runs: int = 0
    boards: int = 0
    unsolvable: int = 0
    largest: tuple[int, int] = (0, 0)

    def add(self, batch: Batch) -> None:
        self.runs += 1
        self.boards += len(batch)
        self.unsolvable += sum(case.result.walk is None for case in batch)
        sizes = [self.largest, *((case.board.height, case.board.width) for case in batch)]
        self.largest = max(sizes, key=lambda size: size[0] * size[1])

    def __str__(self) -> str:
        return f"{quantity(self.boards, 'board')} in {quantity(self.runs, 'run')}"


class Examination:
    """What it has found can be read between any two runs."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.judge_seconds = PUZZLES[settings.puzzle].stress_boards().judge_seconds
        default_limit = self.judge_seconds if settings.is_slow else USUAL_TIME_LIMIT
        self.tester = ProgramTester(settings.time_limit or default_limit)
        self.tally = Tally()
        self.shrinker: Shrinker | None = None
        self.is_shrinking = False
        self.found_in_run = 0
        self.mistake: Mistake | None = None
        self.times: list[tuple[Case, float]] = []  # for each of the costliest boards
        self._began = time.monotonic()

    @property
    def failure(self) -> Failure | None:
        return self.shrinker.failure if self.shrinker else None

    @property
    def share_done(self) -> float:
        if self.settings.is_slow:
            return len(self.times) / len(PUZZLES[self.settings.puzzle].stress_boards().slow)
        return (time.monotonic() - self._began) / self.settings.duration

    def runs(self) -> Testing[None]:
        settings = self.settings
        yield from self._time_costliest() if settings.is_slow else self._seek_failure()
        if not self.shrinker or settings.is_slow:
            return
        self.is_shrinking = True
        yield from self.shrinker.shrink(SHRINK_SECONDS)
        if self.shrinker.failure.kind == "wrong":
            yield from self._name_mistake()

    def _seek_failure(self) -> Testing[None]:
        puzzle, seed, max_boards = self.settings.puzzle, self.settings.seed, self.settings.max_boards
        # With a number of boards, the clock does not choose them, so that a seed repeats them.
        spent = (lambda: 0.0) if max_boards else lambda: self.share_done
        for number, batch in enumerate(planned_batches(puzzle, seed, max_boards, spent), 1):
            if number > 1 and self.share_done >= 1:
                return
            # The judge may never set a board with a caveat, so look on for a failure that matters more.
            if not (yield from self._passes(number, batch)) and not caveat(batch[0].board):
                return

    def _time_costliest(self) -> Testing[None]:
        for number, batch in enumerate(slow_batches(self.settings.puzzle)[: self.settings.max_boards], 1):
            if not (yield from self._passes(number, batch)):
                return
            self.times.append((batch[0], self.tester.last_seconds))

    def _passes(self, number: int, batch: Batch) -> Testing[bool]:
        if failure := (yield from self.tester.failure_on(batch)):
            self.shrinker, self.found_in_run = Shrinker(self.tester, failure), number
        else:
            self.tally.add(batch)
        return not failure

    def _name_mistake(self) -> Testing[None]:
        for batch in probes(self.settings.puzzle):
            failure = yield from self.tester.failure_on(batch)
            if failure and failure.kind != "wrong":
                return
        self.mistake = named_mistake(self.tester.answers)


def culprit(failure: Failure) -> int | None:
    """The number of the case that fails. Among several, only a wrong answer tells which."""
    if failure.kind == "wrong":
        return first_wrong_case(failure.batch, failure.outcome.output)
    return 1 if len(failure.batch) == 1 else None
