"""What a notebook shows of a result."""

from typing import TypeVar

from gridwalk.board import Board, Walk
from gridwalk.paper.picture import picture
from gridwalk.result import (
    CheckResult,
    Drawn,
    ExplainResult,
    GenerateResult,
    GradeResult,
    HintResult,
    RepairResult,
    SolveResult,
)

Result = TypeVar("Result", bound=Drawn)


def about(result: Result, board: Board, given: Walk | None = None) -> Result:
    """Notes in the result what it was asked about."""
    object.__setattr__(result, "_subject", (board, given))
    return result


def picture_of(result: Drawn) -> str | None:
    if isinstance(result, GenerateResult | RepairResult):
        return picture(result.board, marked=getattr(result, "changed", ()))
    board, given = getattr(result, "_subject", (None, None))
    if board is None:
        return None
    walk, reason = None, getattr(result, "reason", None)
    match result:
        case SolveResult() | GradeResult():
            walk = result.walk
        case HintResult(solution=Walk() as solution):  # no further than the next move
            walk = Walk(solution.start, solution.moves[: (result.keep or 0) + 1])
        case CheckResult() if given and (result.valid or result.legal_moves):
            walk = Walk(given.start, given.moves[: result.legal_moves])
        case ExplainResult(lines=[first, *_]):
            walk, reason = Walk(first.start, first.moves), first.reason
    return picture(board, walk, reason.cells if reason else ())
