"""Naming a program's mistake from its outputs alone."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.board import Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.shapes import typed
from gridwalk.puzzles.common.stress import Answer
from gridwalk.questions.check import checking
from gridwalk.result import CheckResult
from gridwalk.stress.cases import Batch, Case, cells_to_visit, fair_case
from gridwalk.stress.tester import words_by_case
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
        truths = [case.result for case in batch]
        for index, (printed, expected) in enumerate(words_by_case(batch, output)):
            answer = Answer(batch[index].board, truths[index], truths[:index], _line(printed))
            (right if printed == expected else wrong).append(answer)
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


def _line(words: Sequence[bytes]) -> str:
    return b" ".join(words).decode(errors="replace")
