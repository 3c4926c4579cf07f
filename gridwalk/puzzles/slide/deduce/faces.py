"""The face rule: going round a group of walls or an open 2x2, time rises once and falls once.

So the edges of a face form two unbroken arcs, one running with the direction of travel and one
against it, and neither is empty. docs/solvers.md has the argument.

A face's state is one integer with two bits to an edge, "known to run with" and "known to run
against", under a top bit that gives the length.
"""

from gridwalk.puzzles.slide.deduce.cells import State
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task

Arrow = int  # an edge with a direction: 4 * cell + side
Bit = int  # in a face's state: twice the edge's position, plus 1 for "against"

EDGES_PER_YIELD = 4096


class Faces:
    """Faces are numbered on from the cells, so that both can share one list of states."""

    def __init__(self, grid: Grid) -> None:
        self.first = len(grid.free)
        self.face_of = [0] * (4 * self.first)  # by arrow: the face that it goes round
        self.bit_of = [0] * (4 * self.first)  # by arrow: its "with" bit in that face
        self.rings: list[list[Arrow]] = []
        self.to_reverse = [4 * step + (side ^ 2) - side for side, step in enumerate(grid.steps)]

    def ring(self, face: Index) -> list[Arrow]:
        return self.rings[face - self.first]

    def reverse(self, arrow: Arrow) -> Arrow:
        return arrow + self.to_reverse[arrow & 3]

    def arrow(self, face: Index, bit: Bit) -> Arrow:
        """The arrow that points forward in time when this bit is set."""
        arrow = self.rings[face - self.first][bit >> 1]
        return arrow + self.to_reverse[arrow & 3] if bit & 1 else arrow


def trace(grid: Grid, shapes: bytes) -> Task[Faces]:
    """Walk round each face by always turning as far right as the walls allow."""
    faces = Faces(grid)
    face_of, bit_of = faces.face_of, faces.bit_of
    sides = [[side for side in range(4) if shape >> side & 1] for shape in range(16)]
    exits = [
        [min(open_sides, key=lambda side: (heading + 1 - side) % 4, default=0) for heading in range(4)]
        for open_sides in sides
    ]
    steps = grid.steps
    work = 0
    for origin, shape in enumerate(shapes):
        for side in sides[shape]:
            arrow = 4 * origin + side
            if face_of[arrow]:
                continue
            face, cell, bit = faces.first + len(faces.rings), origin, 0
            ring: list[Arrow] = []
            while not face_of[arrow]:
                face_of[arrow], bit_of[arrow] = face, bit
                ring.append(arrow)
                bit += 2
                cell += steps[side]
                side = exits[shapes[cell]][side]
                arrow = 4 * cell + side
                work += 1
                if work == EDGES_PER_YIELD:
                    work = 0
                    yield WORKING
            faces.rings.append(ring)
    return faces


def forced(state: State) -> int:
    """The bits that the state implies and lacks. A broken rule forces both bits of one edge."""
    top = 1 << state.bit_length() - 1
    every = top // 3  # the "with" bit of every edge
    along, against = state & every, state >> 1 & every
    if along and against:
        if along & against:
            return 0  # the cells of that edge will report it
        lacking = _arc(along, against & -against, top) & every ^ along
        return lacking | (_arc(against, along & -along, top) & every ^ against) << 1
    unknown = every ^ along ^ against
    if unknown & unknown - 1:
        return 0
    return (unknown or 1) << bool(along)


def blame(state: State, bit: Bit) -> list[Bit]:
    """The bits of the state that force this one."""
    top = 1 << state.bit_length() - 1
    same, other = state & top // 3 << (bit & 1), state & top // 3 << (~bit & 1)
    if not same:
        return [known for known in range(~bit & 1, top.bit_length() - 1, 2) if known != bit ^ 1]
    before, after = same & (1 << bit) - 1 or same, same >> bit << bit or same
    return [known.bit_length() - 1 for known in (before, after & -after, other & -other)]


def _arc(known: int, outside: int, top: int) -> int:
    """The shortest run of bits, round the ring, that holds all of `known` and avoids the bit `outside`."""
    below = known & outside - 1
    above = known ^ below
    if below and above:
        return top - (above & -above) | (1 << below.bit_length()) - 1
    return (1 << known.bit_length()) - (known & -known)
