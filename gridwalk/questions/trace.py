"""The teaching search, position by position: starts in reading order, moves in the order of DIRECTIONS."""

from collections import deque
from collections.abc import Collection
from itertools import dropwhile

from gridwalk.board import Board, Cell, Walk
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.backtracking import Backtracker, Sighting
from gridwalk.questions.refute import requiring_legal, starts
from gridwalk.result import LIMIT, Reason, Status, TraceResult
from gridwalk.task import WORKING, Memory, Stopped, Task

Step = tuple[Walk, Reason | None]


def tracing(board: Board, without: Collection[str], limit: int | None, memory: Memory) -> Task[TraceResult]:
    """Until the first solution, or for at most `limit` positions."""
    tally = _Tally(0)
    try:
        status = yield from tally.searching(board, without, None, limit, memory)
    except Stopped as stop:
        return TraceResult("unknown", tally.nodes, tally.cuts, stop.reason)
    return tally.result(status)


def stepping(
    board: Board, without: Collection[str], after: Walk | None, count: int, keep: int, memory: Memory
) -> Task[tuple[TraceResult, list[Step]]]:
    """The next `count` positions of the same search, and the last `keep` of them in full.

    The order is fixed, so the last position visited is all that the search needs to go on.
    """
    if after:
        yield from requiring_legal(board, after)
    tally = _Tally(keep)
    status = yield from tally.searching(board, without, after, count, memory)
    steps: list[Step] = []
    for start, moves, sighting in tally.latest:
        steps.append((Walk(start, moves), (yield from sighting.describing()) if sighting else None))
    return tally.result(status), steps


class _Tally:
    def __init__(self, keep: int) -> None:
        self.nodes = 0
        self.cuts: dict[str, int] = {}
        self.latest: deque[tuple[Cell, str, Sighting | None]] = deque(maxlen=keep)

    def result(self, status: Status) -> TraceResult:
        return TraceResult(status, self.nodes, self.cuts, LIMIT if status == "unknown" else None)

    def searching(
        self, board: Board, without: Collection[str], after: Walk | None, limit: int | None, memory: Memory
    ) -> Task[Status]:
        position = yield from PUZZLES[board.puzzle].position(board, memory)
        search = Backtracker(position, without)
        self.cuts = dict.fromkeys(search.rules, 0)
        later_starts, moves = starts(board), ""
        if after:
            later_starts = dropwhile(after.start.__ge__, later_starts)
            yield from search.replaying(after)
            if not position.remaining:
                return "solved"
            moves = "" if search.look(position.moves()) else position.moves()
        while True:
            if not search.advance(moves):
                if (start := next(later_starts, None)) is None:
                    return "unsolvable"
                search.begin(start)
            if self.nodes == limit:
                return "unknown"
            self.nodes += 1
            if sighting := search.look(moves := position.moves()):
                self.cuts[sighting.kind] += 1
                moves = ""
            if self.latest.maxlen:
                self.latest.append((search.start, "".join(search.path), sighting))
            if not position.remaining:
                return "solved"
            if search.is_due():
                yield WORKING
