"""The face rule: going round a group of walls or an open 2x2, time rises once and falls once.

So the edges of a face form two unbroken arcs, one running with the direction of travel and one
against it, and neither is empty. docs/solvers.md has the argument.

A face's state is one integer with two bits to an edge, "known to run with" and "known to run
against", under a top bit that gives the length.
"""

import re
from array import array
from collections.abc import Iterator, Sequence

from gridwalk.puzzles.slide.deduce.cells import SIDES, State
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task

Arrow = int  # an edge with a direction: 4 * cell + side
Bit = int  # in a face's state: twice the edge's position, plus 1 for "against"

WITH, AGAINST = 0b01, 0b10  # the two bits of one edge
BOTH_WAYS = WITH | AGAINST
EDGES_PER_YIELD = 4099  # on average; a prime, so that no stride keeps missing its multiples


class Faces:
    """Faces are numbered on from the cells, so that both can share one list of states."""

    def __init__(self, grid: Grid) -> None:
        self.first = len(grid.free)
        self.face_of = array("I", [0]) * (4 * self.first)  # by arrow: the face that it goes round
        self.bit_of = array("I", [0]) * (4 * self.first)  # by arrow: its "with" bit in that face
        self.arrows = array("I")  # one ring after another
        self.begins = array("I", [0])  # where each ring does, and where the last one ends
        self.to_reverse = [4 * step + (side ^ 2) - side for side, step in enumerate(grid.steps)]

    def ring(self, face: Index) -> Sequence[Arrow]:
        return self.arrows[self.begins[face - self.first] : self.begins[face - self.first + 1]]

    def reverse(self, arrow: Arrow) -> Arrow:
        return arrow + self.to_reverse[arrow & 3]

    def arrow(self, face: Index, bit: Bit) -> Arrow:
        """The arrow that points forward in time when this bit is set."""
        arrow = self.arrows[self.begins[face - self.first] + (bit >> 1)]
        return arrow + self.to_reverse[arrow & 3] if bit & 1 else arrow


def trace(grid: Grid) -> Task[Faces]:
    """Walk round each face by always turning as far right as the walls allow."""
    faces = Faces(grid)
    face_of, bit_of, arrows = faces.face_of, faces.bit_of, faces.arrows
    turns = yield from _turns(grid)  # cleared as they are taken
    to_next = [0, *(4 * step + side - heading for heading, step in enumerate(grid.steps) for side in SIDES)]
    for face, arrow in enumerate(map(re.Match.start, re.finditer(b"[^\0]", turns)), faces.first):
        bit = 0
        while turn := turns[arrow]:
            turns[arrow] = 0
            face_of[arrow] = face
            bit_of[arrow] = bit
            arrows.append(arrow)
            arrow += to_next[turn]
            bit += 2
            if not arrow % EDGES_PER_YIELD:
                yield WORKING
        faces.begins.append(len(arrows))
    return faces


def _turns(grid: Grid) -> Task[bytearray]:
    """For each arrow, 1 + 4 * its side + the side by which its face leaves the cell ahead; else 0."""
    turns = bytearray(4 * len(grid.free))
    for heading, step in enumerate(grid.steps):
        yield WORKING
        by_shape = bytearray(256)
        for shape in range(16):
            if shape >> (heading ^ 2) & 1:
                rightwards = ((heading + 1 - turn) % 4 for turn in SIDES)
                by_shape[shape] = 1 + 4 * heading + next(side for side in rightwards if shape >> side & 1)
        turns[heading::4] = (grid.shapes[step:] + grid.shapes[:step]).translate(by_shape)
    return turns


def each(bits: int) -> Iterator[Bit]:
    while bits:
        bit = _highest(bits)
        bits ^= 1 << bit
        yield bit


def is_quiet(state: State) -> bool:
    """A quick sign that `forced` has nothing to add: the known edges make two runs, or a short one."""
    size = state.bit_length() - 1
    known = state ^ 1 << size
    runs = (known ^ known & (known << 2 | known >> size - 2)).bit_count()
    return runs == 2 or (runs == 1 and 2 * known.bit_count() < size - 2)


def forced(state: State) -> int:
    """The bits that the state implies and lacks. A broken rule forces both bits of one edge."""
    top = 1 << state.bit_length() - 1
    every = top // 3  # ...010101, the "with" bit of every edge
    along, against = state & every, state >> 1 & every
    if along and against:  # each arc takes in the edges between its known ones
        if along & against:
            return 0  # the cells of that edge will report it
        more_along = _arc(along, against & -against, top) & every ^ along
        more_against = _arc(against, along & -along, top) & every ^ against
        return more_along | more_against << 1
    unknown = every ^ along ^ against
    if unknown.bit_count() > 1:
        return 0
    # One arc is still empty, so the last edge is that arc. With no edge left, the first gets both bits.
    return (unknown or 1) * (AGAINST if along else WITH)


def blame(state: State, bit: Bit) -> list[Bit]:
    """The bits of the state that force this one."""
    top = 1 << state.bit_length() - 1
    every_with = top // 3
    is_against = bit & 1
    same_way = state & every_with << is_against
    other_way = state & every_with << 1 - is_against
    if not same_way:  # every other edge runs the other way, and an arc cannot be empty
        return [known for known in range(1 - is_against, _highest(top), 2) if known >> 1 != bit >> 1]
    # It lies between two edges that run its way, and one that does not shows which way round their arc goes.
    before, after = same_way & (1 << bit) - 1, same_way >> bit << bit
    # Where one side has none, the nearest is found by going on round the ring.
    return [_highest(before or after), _lowest(after or before), _lowest(other_way)]


def _highest(bits: int) -> Bit:
    return bits.bit_length() - 1


def _lowest(bits: int) -> Bit:
    return (bits & -bits).bit_length() - 1


def _arc(known: int, outside: int, top: int) -> int:
    """The shortest run of bits, round the ring, that holds all of `known` and avoids the bit `outside`."""
    below = known & outside - 1
    above = known ^ below
    if below and above:
        return top - (above & -above) | (1 << below.bit_length()) - 1
    return (1 << known.bit_length()) - (known & -known)
