"""A case is a board that the judge could set, with its proved answer."""

from collections.abc import Sequence
from typing import NamedTuple

from gridwalk import api
from gridwalk.board import Board, count_other_than
from gridwalk.formats import judge
from gridwalk.puzzles import PUZZLES
from gridwalk.result import SolveResult
from gridwalk.stress.effort import backtracking_steps

MAX_SIDES = {"frog": 10, "slide": 30}
MAX_LEAVES = 30  # the frog's own among them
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
    steps = backtracking_steps(board, max_steps)
    return None if steps > max_steps else Case(board, api.solve(board), steps)


def keeps_promises(board: Board) -> bool:
    if max(board.height, board.width) > MAX_SIDES[board.puzzle]:
        return False
    if board.puzzle == "slide":
        return board.start is None and cells_to_visit(board) > 0
    if board.facing is None or cells_to_visit(board) > MAX_LEAVES:
        return False
    return api.count(board, limit=2).count == 1


def cells_to_visit(board: Board) -> int:
    return count_other_than(board, PUZZLES[board.puzzle].non_target)


def is_lone_frog(board: Board) -> bool:
    return board.puzzle == "frog" and cells_to_visit(board) == 1


def input_text(batch: Sequence[Case]) -> str:
    return "".join(f"{case.board}\n" for case in batch)


def expected_lines(batch: Sequence[Case]) -> list[str]:
    return [judge.answer(case.board, case.result, number) for number, case in enumerate(batch, 1)]
