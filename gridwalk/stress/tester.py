"""Giving a program an input and judging what comes of it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gridwalk.stress.cases import Batch, expected_lines, input_text
from gridwalk.stress.program import Outcome, run_program

Kind = Literal["wrong", "crash", "timeout", "flood"]


class Failure(NamedTuple):
    kind: Kind
    batch: Batch
    outcome: Outcome


class Pass(NamedTuple):
    seconds: float
    batch: Batch


class ProgramTester:
    def __init__(self, command: Sequence[str], time_limit: float) -> None:
        self.command = command
        self.time_limit = time_limit
        self.slowest_pass = Pass(0.0, ())

    def failure_on(self, batch: Batch, time_limit: float | None = None) -> Failure | None:
        outcome = run_program(self.command, input_text(batch), time_limit or self.time_limit)
        if kind := _kind_of_failure(batch, outcome):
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


def first_wrong_case(batch: Batch, output: bytes) -> int | None:
    """Its number, from 1. Words left over count against the last case."""
    words, position = output.split(), 0
    for number, line in enumerate(expected_lines(batch), 1):
        expected = line.encode().split()
        if words[position : position + len(expected)] != expected:
            return number
        position += len(expected)
    return len(batch) if position < len(words) else None
