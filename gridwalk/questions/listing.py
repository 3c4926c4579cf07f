"""The solutions of a board, as every question gets them."""

from collections.abc import Iterator

from gridwalk.board import Board, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.query import Query, Unlisted
from gridwalk.questions.check import checking
from gridwalk.result import EXHAUSTED, Reason
from gridwalk.task import MEMORY, Memory, Progress, Stopped, Task


class Listing:
    """Iterate to get progress and solutions. If there was no solution, `reason` then says why."""

    def __init__(self, board: Board, query: Query) -> None:
        self.board = board
        self.query = query
        self.reason = EXHAUSTED

    def __iter__(self) -> Iterator[Progress | Walk | Unlisted]:
        puzzle = PUZZLES[self.board.puzzle]
        try:
            reason = yield from puzzle.simple_reason(self.board, self.query.memory)
            self.reason = reason or (yield from puzzle.search(self.board, self.query)) or EXHAUSTED
        except MemoryError:
            raise Stopped(MEMORY) from None


def best_reason(board: Board, reason: Reason, memory: Memory) -> Task[Reason]:
    """The best reason to be had for a board without a solution. A stop does not cost the proof."""
    try:
        better = (
            (yield from PUZZLES[board.puzzle].better_reason(board, memory)) if reason == EXHAUSTED else None
        )
    except Stopped:
        return reason
    return better or reason


def verifying(board: Board, walk: Walk) -> Task[Walk]:
    """Fast code is never trusted: a walk is replayed under the plain rules before anyone sees it."""
    verdict = yield from checking(board, walk)
    if not verdict.valid:
        raise AssertionError(f"gridwalk found a wrong solution, please report this board. {verdict.message}")
    return walk
