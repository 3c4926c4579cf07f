"""Why does this walk lose? The fast searches find the losing move, and plain backtracking argues it."""

from gridwalk.board import Board, Walk
from gridwalk.questions.check import checking, illegal_start
from gridwalk.questions.hint import hinting
from gridwalk.questions.refute import refuting
from gridwalk.result import EMPTY, EXHAUSTED, ExplainResult, Reason, quantity
from gridwalk.task import Memory, Stopped, Task


def explaining(board: Board, walk: Walk | None, max_lines: int, memory: Memory) -> Task[ExplainResult]:
    """Without a walk, the argument is that the board has no solution."""
    hint = yield from hinting(board, walk, memory)
    status, keep = hint.status, hint.keep
    if status == "unknown" or hint.reason == EMPTY:
        return ExplainResult(status, reason=hint.reason)
    if status == "solved" and (walk is None or keep == len(walk.moves)):
        return ExplainResult(status, keep, complete=True)
    try:
        lost = walk and Walk(walk.start, "" if keep is None else walk.moves[: keep + 1])
        if lost:
            checked = yield from checking(board, lost)
            if illegal_start(board, lost) or checked.legal_moves < len(lost.moves):
                # No legal move loses, so there is nothing to argue.
                return ExplainResult(status, keep, complete=True, reason=checked.reason)
        if lines := (yield from refuting(board, lost, max_lines, memory)):
            return ExplainResult(status, keep, lines, True)
    except Stopped as stop:
        return ExplainResult(status, keep, reason=stop.reason)
    if hint.reason and hint.reason != EXHAUSTED:  # a simple reason against the whole board will do as well
        return ExplainResult(status, keep, reason=hint.reason)
    message = f"The argument needs more than {quantity(max_lines, 'line')}."
    return ExplainResult(status, keep, reason=Reason("limit", (), message))
