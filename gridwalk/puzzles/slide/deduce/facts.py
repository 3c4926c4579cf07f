"""The record of deductions. A fact is "this cell cannot have these values".

Making a deduction only appends to a log. Its premises are worked out later, if anyone asks: one
pass backwards explains a contradiction, and one pass forwards takes back what rested on an
assumption. A fact that no entry made is an assumption, or was given.
"""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gridwalk.puzzles.slide.deduce.cells import BACKWARD, SIDES, Values, edge, mirrored, on_side
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.grid import Grid, Index

Fact = tuple[Index, Values]


class Cause:
    """Why some facts hold. The log names its node; `reads` are the others that its premises may be in."""

    __slots__ = ()
    reads: Sequence[Index] = ()

    def explain(self, node: Index, needed: "FactSet") -> None:
        """Replace the needed facts that it made with their premises."""
        raise NotImplementedError

    def without(self, node: Index, gone: "FactSet") -> tuple["Cause", Iterable[Fact]]:
        """What is left of it when some facts no longer hold, and the facts that it then no longer makes."""
        raise NotImplementedError


class Strike(Cause):
    """Why one cell lost the values `struck`."""

    __slots__ = ("struck",)
    struck: Values

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        """The facts from which these, of the struck values, follow."""
        raise NotImplementedError

    def explain(self, node: Index, needed: "FactSet") -> None:
        if values := needed.take(node, self.struck):
            needed.add(self.premises(node, values))

    def without(self, node: Index, gone: "FactSet") -> tuple[Cause, Iterable[Fact]]:
        if gone.meets(self.premises(node, self.struck)):
            return NOTHING, [(node, self.struck)]
        return self, ()


class Stated(Strike):
    """A cause that names its premises outright."""

    __slots__ = ("facts", "reads")

    def __init__(self, struck: Values, facts: Sequence[Fact] = ()) -> None:
        self.struck = struck
        self.facts = facts
        self.reads = [cell for cell, _ in facts]

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        return self.facts


NOTHING = Stated(0)


class Log:
    """A node and a cause for each entry. Most causes are shared, so an entry takes twelve bytes."""

    __slots__ = ("causes", "nodes", "reads_far")

    def __init__(self, size: int) -> None:
        self.reads_far = bytearray(size)  # by node: whether one of its causes has `reads`
        self.nodes = array("I")
        self.causes: list[Cause] = []

    def append(self, node: Index, cause: Cause) -> None:
        self.nodes.append(node)
        self.causes.append(cause)
        if cause.reads:
            self.reads_far[node] = 1


class FactSet:
    """Facts by cell. One about an edge is held at both of its cells, as either may have made it."""

    def __init__(self, grid: Grid, facts: Iterable[Fact] = ()) -> None:
        self.stride = grid.stride
        self.first_face = len(grid.free)
        self.at: dict[Index, Values] = {}
        self.add(facts)

    def add(self, facts: Iterable[Fact]) -> None:
        at = self.at
        for cell, values in facts:
            for step, seen_from_there in _views(values, self.stride):
                at[cell + step] = at.get(cell + step, 0) | seen_from_there

    def take(self, cell: Index, values: Values) -> Values:
        """Remove these facts. Returns the values of those that it held."""
        at = self.at
        if values := values & at.get(cell, 0):
            for step, seen_from_there in _views(values, self.stride):
                at[cell + step] &= ~seen_from_there
        return values

    def explain(self, entries: Iterable[tuple[Index, Cause]]) -> None:
        """Replace each fact that the entries, latest first, made with its premises."""
        at, first_face = self.at, self.first_face
        for node, cause in entries:
            if at.get(node) or node >= first_face:
                cause.explain(node, self)

    def meets(self, facts: Iterable[Fact]) -> bool:
        at = self.at
        return any(cell in at and at[cell] & values for cell, values in facts)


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
