"""Giving a program an input and judging what comes of it.

Nothing here starts a program. It yields each `Run` that it wants, and is sent the `Outcome`, so that the
command line and the page can each run programs in their own way.
"""

from collections.abc import Generator, Iterator
from typing import Literal, NamedTuple, TypeVar

from gridwalk.stress.cases import Batch, expected_lines, input_text

T = TypeVar("T")
Kind = Literal["wrong", "crash", "timeout", "flood"]

MAX_OUTPUT_MIB = 8  # for each stream; it leaves room for a trace on standard error


class Run(NamedTuple):
    text: str
    time_limit: float


class Outcome(NamedTuple):
    """`status` is None if the program had to be ended."""

    status: int | None
    output: bytes
    errors: bytes
    has_flooded: bool
    seconds: float


Testing = Generator[Run, Outcome, T]


class Failure(NamedTuple):
    kind: Kind
    batch: Batch
    outcome: Outcome


class Pass(NamedTuple):
    seconds: float
    batch: Batch


class ProgramTester:
    def __init__(self, time_limit: float) -> None:
        self.time_limit = time_limit
        self.slowest_pass = Pass(0.0, ())
        self.last_seconds = 0.0
        self.answers: list[tuple[Batch, bytes]] = []  # of every run that ended as it should

    def failure_on(self, batch: Batch, time_limit: float | None = None) -> Testing[Failure | None]:
        outcome = yield Run(input_text(batch), time_limit or self.time_limit)
        kind, self.last_seconds = _kind_of_failure(batch, outcome), outcome.seconds
        if kind in (None, "wrong"):
            self.answers.append((batch, outcome.output))
        if kind:
            return Failure(kind, batch, outcome)
        if outcome.seconds >= self.slowest_pass.seconds:
            self.slowest_pass = Pass(outcome.seconds, batch)
        return None


def _kind_of_failure(batch: Batch, outcome: Outcome) -> Kind | None:
    if outcome.has_flooded:
        return "flood"
    if outcome.status is None:
        return "timeout"
    if outcome.status != 0:
        return "crash"
    return "wrong" if first_wrong_case(batch, outcome.output) else None


def words_by_case(batch: Batch, output: bytes) -> Iterator[tuple[list[bytes], list[bytes]]]:
    """For each case, the words printed and those expected. Words left over belong to the last case."""
    words, start = output.split(), 0
    for number, line in enumerate(expected_lines(batch), 1):
        expected = line.encode().split()
        end = start + len(expected) if number < len(batch) else len(words)
        yield words[start:end], expected
        start = end


def first_wrong_case(batch: Batch, output: bytes) -> int | None:
    """Its number, from 1."""
    cases = enumerate(words_by_case(batch, output), 1)
    return next((number for number, (printed, expected) in cases if printed != expected), None)
