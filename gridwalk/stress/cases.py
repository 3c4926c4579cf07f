"""A case is a board that the judge could set, with its proved answer."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.board import Board, count_other_than
from gridwalk.puzzles import PUZZLES
from gridwalk.questions.count import counting
from gridwalk.questions.solve import solving
from gridwalk.result import SolveResult
from gridwalk.task import Memory, run

MAX_STEPS = 600_000  # of plain backtracking in one run: well under a second even in Python


class Case(NamedTuple):
    board: Board
    result: SolveResult
    steps: int


Batch = tuple[Case, ...]  # the input of one run


def fair_case(board: Board, max_steps: int = MAX_STEPS) -> Case | None:
    """None if the board breaks a promise of the judge, or is beyond plain backtracking."""
    if not keeps_promises(board):
        return None
    steps = PUZZLES[board.puzzle].stress_boards().backtracking_steps(board, max_steps)
    return None if steps > max_steps else Case(board, run(solving(board, True, Memory())), steps)


def keeps_promises(board: Board) -> bool:
    boards = PUZZLES[board.puzzle].stress_boards()
    if not boards.is_within_limits(board):
        return False
    return not boards.promises_one_solution or run(counting(board, 2, Memory())).count == 1


def cells_to_visit(board: Board) -> int:
    return count_other_than(board, PUZZLES[board.puzzle].non_target)


def caveat(board: Board) -> str | None:
    return PUZZLES[board.puzzle].stress_boards().caveat(board)


def input_text(batch: Sequence[Case]) -> str:
    return "".join(f"{case.board}\n" for case in batch)


def expected_lines(batch: Sequence[Case]) -> list[str]:
    judge = PUZZLES[batch[0].board.puzzle].judge()
    return [judge.line(case.result.moves, number) for number, case in enumerate(batch, 1)]
