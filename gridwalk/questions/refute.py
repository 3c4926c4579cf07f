"""Why is this position lost? Only plain backtracking is used, so all of the answer can be checked by eye."""

from collections.abc import Iterator

from gridwalk.board import Board, Cell, Walk
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.common.argument import counting_lines
from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.questions.check import checking, illegal_start
from gridwalk.result import Line, Reason
from gridwalk.task import WORKING, Memory, Task


def refuting(board: Board, walk: Walk | None, max_lines: int, memory: Memory) -> Task[tuple[Line, ...]]:
    """The argument against the walk, or against every start. Empty if it is too long or a way wins."""
    search = Backtracker((yield from PUZZLES[board.puzzle].position(board, memory)))
    if walk:
        yield from requiring_legal(board, walk)
    lines: list[Line] = []
    for is_writing in (False, True):  # counting is cheaper, and may show that there is nothing to write
        spare = max_lines
        for root in [walk] if walk else map(Walk, starts(board)):
            yield from search.replaying(root)
            count = yield from counting_lines(search, spare, lines if is_writing else None)
            if not 0 < count <= spare:
                return ()
            spare -= count
            if search.is_due():
                yield WORKING
    return tuple(lines)


def seeing(board: Board, walk: Walk, memory: Memory) -> Task[Reason | None]:
    """The fault that can be seen at the end of the walk."""
    yield from requiring_legal(board, walk)
    search = Backtracker((yield from PUZZLES[board.puzzle].position(board, memory)))
    yield from search.replaying(walk)
    sighting = search.look(search.position.moves())
    return (yield from sighting.describing()) if sighting else None


def requiring_legal(board: Board, walk: Walk) -> Task[None]:
    if illegal_start(board, walk) or (yield from checking(board, walk)).legal_moves < len(walk.moves):
        raise GridwalkError("bad_argument", name="the walk", expected="legal")


def starts(board: Board) -> Iterator[Cell]:
    """In reading order."""
    if board.start:
        return iter([board.start])
    target = PUZZLES[board.puzzle].target
    return ((r, c) for r, row in enumerate(board.rows) for c, mark in enumerate(row) if mark == target)
