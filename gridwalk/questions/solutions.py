"""The solutions one at a time, and whether there are more."""

from typing import NamedTuple

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query
from gridwalk.questions.listing import Listing, best_reason, verifying
from gridwalk.result import LIMIT, Reason
from gridwalk.task import Memory, Progress, Stopped, Task


class Solutions(NamedTuple):
    """`reason` says why the list is empty, or why it is not `complete`."""

    walks: list[Walk]
    complete: bool
    reason: Reason | None


class Finder:
    """One search, which each call carries on."""

    def __init__(self, board: Board, memory: Memory) -> None:
        self._listing = Listing(board, Query(memory))
        self._events = iter(self._listing)
        self.walks: list[Walk] = []  # those that `taking` has found

    @property
    def reason(self) -> Reason:
        """Why there is no solution, once the search has ended without one."""
        return self._listing.reason

    def advancing(self) -> Task[Walk | None]:
        """The next solution, or None after the last."""
        for event in self._events:
            if isinstance(event, Progress):
                yield event
            elif isinstance(event, Walk):
                return (yield from verifying(self._listing.board, event))
        return None

    def taking(self, limit: int) -> Task[Solutions]:
        """The next few solutions. A stop passes through."""
        while len(self.walks) < limit:
            if not (walk := (yield from self.advancing())):
                return Solutions(self.walks, True, None if self.walks else self.reason)
            self.walks.append(walk)
        return Solutions(self.walks, False, LIMIT)


def first_solutions(board: Board, limit: int, memory: Memory) -> Task[Solutions]:
    return Finder(board, memory).taking(limit)


def solutions_until_stopped(board: Board, limit: int, memory: Memory) -> Task[Solutions]:
    finder = Finder(board, memory)
    try:
        found = yield from finder.taking(limit)
    except Stopped as stop:
        return Solutions(finder.walks, False, stop.reason)
    if found.complete and found.reason:
        return found._replace(reason=(yield from best_reason(board, found.reason, memory)))
    return found
