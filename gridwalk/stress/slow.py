"""The inputs, within the judge's promises, that cost plain backtracking the most of any that we found."""

from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.shapes import typed
from gridwalk.questions.solve import solving
from gridwalk.stress.cases import Batch, Case
from gridwalk.task import Memory, run


def slow_batches(puzzle: str) -> list[Batch]:
    """One board to each, the cheapest first."""
    boards = [(typed(puzzle, rows), steps) for steps, rows in PUZZLES[puzzle].stress_boards().slow]
    return [(Case(board, run(solving(board, True, Memory())), steps),) for board, steps in boards]
