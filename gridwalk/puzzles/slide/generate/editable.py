"""A legal walk that can be changed anywhere at a cost that does not depend on its length.

A walk obeys the sliding rule exactly when, at each turn, the cell straight ahead is a wall or was
visited earlier. Every cell carries its time of visit, so an edit is checked by its neighbours alone.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise
from math import inf

from gridwalk.board import Board
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.rules import FREE, WALL
from gridwalk.task import WORKING, Task, batches

NOWHERE = 0  # an index in the padding
ALWAYS = -inf  # the time of a wall: it is in the way from the beginning
CELLS_PER_YIELD = 4096


class End(Enum):
    FIRST = "first"
    LAST = "last"


class EditableWalk:
    """A doubly linked list, held in flat arrays and indexed like `grid`. It begins with no cells."""

    def __init__(self, height: int, width: int) -> None:
        self.height, self.width = height, width
        self.grid = Grid(Board("slide", (FREE * width,) * height))
        self.spare = bytearray(self.grid.free)  # the walls inside the border, which the walk may take
        self.time = [ALWAYS] * len(self.spare)
        self.after = [NOWHERE] * len(self.spare)
        self.before = [NOWHERE] * len(self.spare)
        self.ends = dict.fromkeys(End, NOWHERE)
        self.size = 0

    def __contains__(self, cell: Index) -> bool:
        return self.time[cell] > ALWAYS

    def onward(self, cell: Index) -> Iterator[Index]:
        """The walk from this cell to its end."""
        while cell != NOWHERE:
            yield cell
            cell = self.after[cell]

    def path(self) -> Task[list[Index]]:
        """The cells in order. It also spaces their times evenly again, as detours crowd them."""
        path: list[Index] = []
        for batch in batches(self.onward(self.ends[End.FIRST]), CELLS_PER_YIELD):
            for time, cell in enumerate(batch, len(path)):
                self.time[cell] = time
            path += batch
            yield WORKING
        return path

    def rows(self) -> tuple[str, ...]:
        marks = self.spare.translate((FREE + WALL).encode().ljust(256)).decode()
        starts = (self.grid.index((row, 0)) for row in range(self.height))
        return tuple(marks[start : start + self.width] for start in starts)

    def is_dead_end(self, end: End) -> bool:
        return sum(self.ends[end] + step in self for step in self.grid.steps) < 2

    def stops_a_slide(self, wall: Index, time: float, entry: Index) -> bool:
        """Whether the walk turns in front of this wall by that time, other than at `entry`."""
        for step in self.grid.steps:
            cell = wall + step
            if self.before[cell] == cell + step and self.time[cell] <= time and cell != entry:
                return True
        return False

    def may_extend(self, end: End, cell: Index) -> bool:
        """Whether this neighbour of an end may become the new end."""
        tip = self.ends[end]
        if not self.spare[cell]:
            return False
        if end is End.LAST:
            return not self.stops_a_slide(cell, inf, tip)
        ahead = 2 * tip - cell
        return ahead not in self or ahead == self.after[tip]

    def extend(self, end: End, cell: Index) -> None:
        tip = self.ends[end]
        if tip == NOWHERE:
            self.take(cell, 0, NOWHERE)
            self.ends = dict.fromkeys(End, cell)
        elif end is End.LAST:
            self.take(cell, self.time[tip] + 1, tip)
            self._link(tip, cell)
        else:
            self.take(cell, self.time[tip] - 1, NOWHERE)
            self._link(cell, tip)
        self.ends[end] = cell

    def trim(self, end: End) -> None:
        """Wall up one end of a walk of two cells or more. That is always legal."""
        tip = self.ends[end]
        if end is End.LAST:
            self.ends[end] = self.before[tip]
            self.after[self.before[tip]] = NOWHERE
        else:
            self.ends[end] = self.after[tip]
            self.before[self.after[tip]] = NOWHERE
        self.release(tip)

    def take(self, cell: Index, time: float, entry: Index) -> None:
        """Open a wall. The inverse of `release`."""
        self.spare[cell], self.time[cell], self.before[cell] = False, time, entry
        self.size += 1

    def release(self, cell: Index) -> None:
        self.spare[cell], self.time[cell] = True, ALWAYS
        self.before[cell] = self.after[cell] = NOWHERE
        self.size -= 1

    def join(self, section: Sequence[Index]) -> None:
        """Link taken cells in this order, and share out the time between the outer two."""
        began = self.time[section[0]]
        interval = (self.time[section[-1]] - began) / (len(section) - 1)
        for rank, cell in enumerate(section[1:-1], 1):
            self.time[cell] = began + rank * interval
        for cell, following in pairwise(section):
            self._link(cell, following)

    def _link(self, cell: Index, following: Index) -> None:
        self.after[cell], self.before[following] = following, cell
