"""Naming a program's mistake from its outputs alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.board import Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.shapes import typed
from gridwalk.puzzles.common.stress import Answer
from gridwalk.questions.check import checking
from gridwalk.result import CheckResult
from gridwalk.stress.cases import Batch, Case, cells_to_visit, expected_lines, fair_case
from gridwalk.task import run

MIN_WRONG_BOARDS = 3  # fewer could match by chance


class Mistake(NamedTuple):
    kind: str
    message: str


def probes(puzzle: str) -> list[Batch]:
    """Small inputs on which each classic mistake shows, and differs from the others."""
    inputs = PUZZLES[puzzle].stress_boards().probes
    return [tuple(case for rows in boards if (case := fair_case(typed(puzzle, rows)))) for boards in inputs]


def named_mistake(runs: Sequence[tuple[Batch, bytes]]) -> Mistake | None:
    """The classic mistake that gives all these outputs, if just one does and enough of them are wrong."""
    wrong: list[Answer] = []
    right: list[Answer] = []
    for batch, output in runs:
        for answer, expected in _answers(batch, output):
            (right if answer.line == expected else wrong).append(answer)
    if len({answer.board for answer in wrong}) < MIN_WRONG_BOARDS:
        return None
    variants = PUZZLES[wrong[0].board.puzzle].stress_boards().variants
    # Small boards rule out a variant at the least cost.
    for answer in sorted(wrong + right, key=lambda answer: cells_to_visit(answer.board)):
        variants = tuple(variant for variant in variants if variant.matches(answer))
    kinds = {variant.kind for variant in variants}
    match [variant for variant in variants if variant.includes not in kinds]:
        case [variant]:
            return Mistake(variant.kind, f"Your answers match a program that {variant.habit}.")
    return None


def walk_fault(case: Case, output: bytes) -> tuple[Walk, CheckResult] | None:
    """The walk that was printed, and the verdict on it. None if the output is no walk."""
    walk = PUZZLES[case.board.puzzle].stress_boards().walk_in(case.board, _line(output.split()))
    return (walk, run(checking(case.board, walk))) if walk else None


def _answers(batch: Batch, output: bytes) -> Iterator[tuple[Answer, str]]:
    """Each with its expected line. Words left over belong to the last case."""
    words, start = output.split(), 0
    truths = [case.result for case in batch]
    for index, (case, expected) in enumerate(zip(batch, expected_lines(batch), strict=True)):
        end = start + len(expected.split()) if index < len(batch) - 1 else len(words)
        yield Answer(case.board, case.result, truths[:index], _line(words[start:end])), expected
        start = end


def _line(words: Sequence[bytes]) -> str:
    return b" ".join(words).decode(errors="replace")
