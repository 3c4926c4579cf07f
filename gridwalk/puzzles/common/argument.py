"""The argument that a position is lost: every continuation, each played until a fault can be seen."""

from gridwalk.puzzles.common.backtracking import Backtracker
from gridwalk.result import Line
from gridwalk.task import WORKING, Task


def counting_lines(search: Backtracker, limit: int, lines: list[Line] | None = None) -> Task[int]:
    """The length of the argument, or `limit + 1` if it is longer, or 0 if a continuation wins first.

    The search is left where it stood. If a list is given, the lines are added to it.
    """
    position, floor, count = search.position, len(search.path), 0
    forced_from = floor
    while position.remaining:
        moves = position.moves()
        # Forced moves add no line, so it is enough to look where they end.
        if len(moves) != 1 and search.look(moves):
            count += 1
            if count > limit:
                break
            if lines is not None:
                lines.append((yield from _earliest_line(search, forced_from)))
            is_forced, moves = False, ""
        else:
            is_forced = len(moves) == 1
        if not search.advance(moves, floor):
            return count
        if not is_forced:
            forced_from = len(search.path)
        if search.is_due():
            yield WORKING
    while len(search.path) > floor:
        search.undo()
    return count if count > limit else 0


def _earliest_line(search: Backtracker, forced_from: int) -> Task[Line]:
    """Moves the search back to where, among the last forced moves, a fault is first seen."""
    while len(search.path) > forced_from:
        search.undo()
    while not (sighting := search.look(moves := search.position.moves())):
        search.play(moves)
        if search.is_due():
            yield WORKING
    return Line(search.start, "".join(search.path), (yield from sighting.describing()))
