"""What a notebook shows of a board or a result."""

from typing import TypeVar

from gridwalk.board import Board, Walk
from gridwalk.formats.rows import validated
from gridwalk.paper.svg import svg
from gridwalk.result import (
    CheckResult,
    ExplainResult,
    GenerateResult,
    GradeResult,
    HintResult,
    LongestResult,
    RepairResult,
    SolveResult,
)

Result = TypeVar("Result")


def about(result: Result, board: Board, given: Walk | None = None) -> Result:
    """Notes in the result what it was asked about. That is no field, so it does not affect equality."""
    object.__setattr__(result, "_subject", (board, given))
    return result


def svg_of(result: object) -> str | None:
    if isinstance(result, Board):
        return svg(validated(result))
    if isinstance(result, GenerateResult | RepairResult):
        return svg(result.board, marked=getattr(result, "changed", ()))
    board, given = getattr(result, "_subject", (None, None))
    if board is None:
        return None
    walk, reason = None, getattr(result, "reason", None)
    match result:
        case SolveResult() | LongestResult() | GradeResult():
            walk = result.walk
        case HintResult(solution=Walk() as solution):  # no further than the next move
            walk = Walk(solution.start, solution.moves[: (result.keep or 0) + 1])
        case CheckResult() if given and (result.valid or result.legal_moves):
            walk = Walk(given.start, given.moves[: result.legal_moves])
        case ExplainResult(lines=[first, *_]):
            walk, reason = Walk(first.start, first.moves), first.reason
    return svg(board, walk, reason.cells if reason else ())
