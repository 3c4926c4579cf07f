"""How many solutions are there?"""

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query
from gridwalk.questions.listing import Listing, verifying
from gridwalk.result import LIMIT, CountResult
from gridwalk.task import Memory, Progress, Stopped, Task

VERIFIED = 2  # the solutions on which "one" and "several" rest; replaying millions would be slow


def counting(board: Board, limit: int | None, memory: Memory) -> Task[CountResult]:
    listing = Listing(board, Query(memory, count_only=True))
    found = 0
    try:
        for event in listing:
            if isinstance(event, Progress):
                yield event
                continue
            if isinstance(event, Walk) and found < VERIFIED:
                yield from verifying(board, event)
            found += 1 if isinstance(event, Walk) else event.solutions
            if limit is not None and found >= limit:
                return CountResult(limit, False, LIMIT)
    except Stopped as stop:
        return CountResult(found, False, stop.reason)
    return CountResult(found, True, None if found else listing.reason)
