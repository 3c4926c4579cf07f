"""The record of deductions. A fact is "this cell cannot have these values".

Making a deduction only appends to a log. Its premises are worked out later, if anyone asks: one
pass backwards explains a contradiction, and one pass forwards takes back what rested on an
assumption. A fact that no entry made is an assumption, or was given.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from gridwalk.puzzles.slide.deduce.cells import BACKWARD, SIDES, Values, edge, mirrored, on_side
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.grid import Index

Fact = tuple[Index, Values]


class Cause:
    """Why a cell lost the values `struck`. `reads` are the nodes, besides it, that the premises may be in."""

    __slots__ = ("reads", "struck")
    struck: Values
    reads: Sequence[Index]

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        """The facts from which these, of the struck values, follow."""
        raise NotImplementedError

    def without(self, cell: Index, gone: "FactSet") -> "Cause":
        """What is left of this cause when some facts no longer hold."""
        return NOTHING if gone.meets(self.premises(cell, self.struck)) else self


class Stated(Cause):
    """A cause that names its premises outright."""

    __slots__ = ("facts",)

    def __init__(self, struck: Values, facts: Sequence[Fact] = ()) -> None:
        self.struck = struck
        self.facts = facts
        self.reads = [cell for cell, _ in facts]

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        return self.facts


NOTHING = Stated(0)


class Log:
    """Two flat lists, since a pair for each entry would keep the garbage collector busy."""

    __slots__ = ("causes", "cells")

    def __init__(self) -> None:
        self.cells: list[Index] = []
        self.causes: list[Cause] = []

    def append(self, cell: Index, cause: Cause) -> None:
        self.cells.append(cell)
        self.causes.append(cause)

    def backwards(self) -> Iterator[tuple[Index, Cause]]:
        return zip(reversed(self.cells), reversed(self.causes), strict=True)


class FactSet:
    """Facts by cell. One about an edge is held at both of its cells, as either may have made it."""

    def __init__(self, stride: int, facts: Iterable[Fact] = ()) -> None:
        self.stride = stride
        self.at: dict[Index, Values] = {}
        self.add(facts)

    def add(self, facts: Iterable[Fact]) -> None:
        at = self.at
        for cell, values in facts:
            for step, seen_from_there in _views(values, self.stride):
                at[cell + step] = at.get(cell + step, 0) | seen_from_there

    def explain(self, entries: Iterable[tuple[Index, Cause]]) -> None:
        """Replace each fact that the entries, latest first, made with its premises."""
        at = self.at
        for cell, cause in entries:
            if cell in at and (values := at[cell] & cause.struck):
                for step, seen_from_there in _views(values, self.stride):
                    at[cell + step] &= ~seen_from_there
                self.add(cause.premises(cell, values))

    def meets(self, facts: Iterable[Fact]) -> bool:
        return any(self.at.get(cell, 0) & values for cell, values in facts)


@lru_cache(maxsize=1 << 14)
def _views(values: Values, stride: int) -> tuple[tuple[int, Values], ...]:
    """The values as the cell itself and each neighbour concerned call them, with the step to that cell."""
    steps = (1, stride, -1, -stride)
    neighbours = [
        (steps[side], on_side(side ^ 2, mirrored(edge(values, side)))) for side in SIDES if edge(values, side)
    ]
    return ((0, values), *neighbours)


def points_forward(arrow: Arrow) -> Fact:
    """The fact that the arrow's own cell comes before the one that it points to."""
    return arrow >> 2, on_side(arrow & 3, BACKWARD)
