"""The output that the two judges expect."""

from gridwalk.board import Board
from gridwalk.result import SolveResult


def answer(board: Board, result: SolveResult, case: int) -> str:
    """One line, for a result that is proved."""
    if board.puzzle == "frog":
        return "-1" if result.moves is None else result.moves
    return f"Case {case}: {-1 if result.moves is None else len(result.moves)}"
