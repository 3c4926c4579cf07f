"""Where a walk can begin and end.

On a thin pond a small knot of lines often cannot hold its turns unless the walk begins or ends
there. A search that does not know this strands some other leaf early, and fails only much later,
when it comes to the knot. Supposing that the walk has no ends at all brings the knot to light.
"""

from typing import NamedTuple

from gridwalk.puzzles.frog.pond import HORIZONTAL, NO_LEAF, VERTICAL, Leaf, Line, Pond
from gridwalk.puzzles.frog.turns import Turns
from gridwalk.task import WORKING, Task

AXES = (VERTICAL, HORIZONTAL)
MAX_PAIRS = 20_000
MAX_TRIALS = 4000  # each is a pass over the lines; past this the knots are too loose to help

End = tuple[Leaf, int]  # a leaf, and the axis along which the walk begins or ends there


class Root(NamedTuple):
    """The walks from one start, and if `last` is given, only those that reach it last along `last_axis`."""

    start: Leaf
    last: Leaf = NO_LEAF
    last_axis: int = VERTICAL


def every_start(pond: Pond) -> list[Root]:
    """Leaves that see few others are the likeliest starts."""
    starts = sorted(range(pond.size), key=pond.sight.__getitem__) if pond.start is None else [pond.start]
    return [Root(start) for start in starts]


def narrowed(turns: Turns) -> Task[list[Root] | None]:
    """Fewer or tighter roots that still share out every solution. None if the lines allow no such thing."""
    pond = turns.pond
    first_knot = _knot(turns, [], []) if pond.start is None else []
    if first_knot is None:
        return None
    unpaired: set[Leaf] = set()  # as one end, these leave the other free
    pairs: set[tuple[Leaf, Leaf]] = set()
    trials = 0
    for first in _ends_on(pond, first_knot) if pond.start is None else [(pond.start, axis) for axis in AXES]:
        knot = _knot(turns, [first], first_knot)
        if knot is None:
            unpaired.add(first[0])
        for second in _ends_on(pond, knot or []):
            if second[0] != first[0] and _knot(turns, [first, second], knot or []) is None:
                pairs.add((first[0], second[0]))
            if (trials := trials + 1) > MAX_TRIALS:
                return None
            if not trials % 8:
                yield WORKING
        yield WORKING
    if pond.start is None:
        if len(unpaired) * pond.size > MAX_PAIRS:
            return None
        pairs |= {(last, start) for start, last in pairs}
        pairs |= {(start, last) for last in unpaired for start in range(pond.size) if start != last}
    roots = [Root(start) for start in sorted(unpaired)]
    return roots + [Root(*pair, axis) for pair in sorted(pairs) if pair[0] not in unpaired for axis in AXES]


def _ends_on(pond: Pond, lines: list[Line]) -> list[End]:
    return [
        (leaf, axis)
        for leaf in sorted({leaf for line in lines for leaf in pond.lines[line]})
        for axis in AXES
    ]


def _knot(turns: Turns, ends: list[End], suspects: list[Line]) -> list[Line] | None:
    """Lines that contradict each other unless one holds a further end. The suspects are tried first."""
    for leaf, axis in ends:
        turns.make_end(leaf, axis)
    is_consistent = turns.propagate(suspects.copy()) and turns.propagate(list(range(len(turns.states))))
    knot = None if is_consistent else turns.lines_behind_failure()
    turns.rewind(0)
    return knot
