"""The first few solutions, and whether there are more."""

from collections.abc import Iterator
from typing import NamedTuple

from gridwalk.board import Board, Walk
from gridwalk.questions.listing import Listing, explaining, verifying
from gridwalk.result import LIMIT, Reason
from gridwalk.search.query import Query
from gridwalk.task import Memory, Progress, Stopped, Task


class Solutions(NamedTuple):
    """`reason` says why the list is empty, or why it is not `complete`."""

    walks: list[Walk]
    complete: bool
    reason: Reason | None


def first_solutions(board: Board, limit: int, memory: Memory) -> Task[Solutions]:
    """A stop passes through, which suits a question that builds on this one."""
    found = Solutions([], False, LIMIT)
    return (yield from _fill(found, board, limit, memory))


def solutions_until_stopped(board: Board, limit: int, memory: Memory) -> Task[Solutions]:
    found = Solutions([], False, LIMIT)
    try:
        found = yield from _fill(found, board, limit, memory)
    except Stopped as stop:
        return found._replace(reason=stop.reason)
    if found.complete and found.reason:
        return found._replace(reason=(yield from explaining(board, found.reason, memory)))
    return found


def one_by_one(board: Board, memory: Memory) -> Iterator[Task[Walk | None]]:
    """Each task carries the same search on to its next solution, or to None at its end."""
    events = iter(Listing(board, Query(memory)))

    def advancing() -> Task[Walk | None]:
        for event in events:
            if isinstance(event, Progress):
                yield event
            elif isinstance(event, Walk):
                return (yield from verifying(board, event))
        return None

    while True:
        yield advancing()


def _fill(found: Solutions, board: Board, limit: int, memory: Memory) -> Task[Solutions]:
    listing = Listing(board, Query(memory))
    for event in listing:
        if isinstance(event, Progress):
            yield event
        elif isinstance(event, Walk):
            found.walks.append((yield from verifying(board, event)))
            if len(found.walks) == limit:
                return found
    return Solutions(found.walks, True, None if found.walks else listing.reason)
