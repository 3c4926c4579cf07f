"""What a search is asked, and what it yields."""

from collections.abc import Generator
from typing import NamedTuple

from gridwalk.board import Walk
from gridwalk.result import Reason
from gridwalk.task import Memory, Progress

UNBOUNDED = 1 << 29


class Query:
    """What a search is asked for. Its consumer may lower `max_moves` between two solutions."""

    def __init__(self, memory: Memory | None = None, count_only: bool = False) -> None:
        self.memory = memory or Memory()
        self.count_only = count_only  # solutions may be reported in bulk, as Unlisted
        self.max_moves = UNBOUNDED


class Unlisted(NamedTuple):
    """So many further solutions, counted without being walked."""

    solutions: int


# Yields every solution exactly once. If there is none, it may return a reason.
Search = Generator[Progress | Walk | Unlisted, None, Reason | None]
