"""What the two rules do to each state, worked out once. A step is also the cause of what it deduces."""

from collections.abc import Iterable
from functools import lru_cache, partial

from gridwalk.puzzles.slide.deduce import cells, faces
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, FORWARD, SIDES, State, Values
from gridwalk.puzzles.slide.deduce.faces import AGAINST, WITH, Arrow, Bit, Faces
from gridwalk.puzzles.slide.deduce.facts import NOTHING, Cause, Fact, FactSet, Strike, points_forward
from gridwalk.puzzles.slide.grid import Grid, Index

DOOMED_SHIFT = cells.SHAPE_SHIFT + 4  # values that are put here in a cell's state go at its next visit
MAX_ARC = 6  # edges; a probe gains nothing from directing a long stretch of the border
SHORT_FACE = 1 << 25  # the states of faces with up to twelve edges are below this
MAX_LONG_STATES = 1 << 8  # those of longer faces recur only for a while

# What a change in one edge of a cell means for the others: the step to the neighbour, the values that it
# keeps, and if the edge has just gained a direction, the arrows with and against time, less 4 * cell.
Notice = tuple[int, Values, Arrow | None, Arrow]
# An edge that a face directs: its position in the ring, the bit that the face across it gains, and by the
# side of its arrow, the values that the cells at its tail and its head keep.
Order = tuple[int, int, list[tuple[Values, Values]]]

_ALONG = [(~cells.on_side(side, BACKWARD), ~cells.on_side(side ^ 2, FORWARD)) for side in SIDES]
_AGAINST = [(~cells.on_side(side, FORWARD), ~cells.on_side(side ^ 2, BACKWARD)) for side in SIDES]


class CellStep(Strike):
    """What the cell rule does to one state. With no way left, `after` is 0."""

    __slots__ = ("after", "before", "notices")

    def __init__(self, before: State, after: State, notices: tuple[Notice, ...] = ()) -> None:
        self.struck = before ^ after
        self.before = before
        self.after = after
        self.notices = notices

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        return ((cell, cells.blame_all(self.before, values)),)

    def without(self, node: Index, gone: FactSet) -> tuple[Cause, Iterable[Fact]]:
        """The rule is applied afresh, as it may strike the same values for other reasons."""
        before = self.before | gone.at.get(node, 0)
        if before == self.before:
            return self, ()
        kept = self.struck & ~cells.narrowed(before)
        lost = [(node, self.struck ^ kept)] if kept != self.struck else []
        return CellStep(before, before ^ kept) if kept else NOTHING, lost


class Removal(CellStep):
    """A cell loses values for no reason of the rules. As a cause, it is a supposition."""

    __slots__ = ()

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        return ()


class FaceStep(Cause):
    """The edges that the face rule directs in one state."""

    __slots__ = ("before", "bits", "faces", "orders")

    def __init__(self, all_faces: Faces, before: State, bits: int) -> None:
        self.faces = all_faces
        self.before = before
        self.bits = bits
        self.orders = _few_orders(bits) if bits.bit_count() <= MAX_ARC else None

    def explain(self, node: Index, needed: FactSet) -> None:
        for bit in faces.each(self.bits):
            if needed.take(*points_forward(self.faces.arrow(node, bit))):
                needed.add(self._facts(node, faces.blame(self.before, bit)))

    def without(self, node: Index, gone: FactSet) -> tuple[Cause, Iterable[Fact]]:
        lost = [
            bit
            for bit in faces.each(self.bits)
            if gone.meets(self._facts(node, faces.blame(self.before, bit)))
        ]
        if not lost:
            return self, ()
        kept = self.bits ^ sum(1 << bit for bit in lost)
        return FaceStep(self.faces, self.before, kept) if kept else NOTHING, self._facts(node, lost)

    def _facts(self, face: Index, bits: Iterable[Bit]) -> list[Fact]:
        return [points_forward(self.faces.arrow(face, bit)) for bit in bits]


def _face_step(all_faces: Faces, state: State) -> FaceStep | None:
    bits = faces.forced(state)
    return FaceStep(all_faces, state, bits) if bits else None


def orders(bits: int) -> tuple[Order, ...]:
    return tuple(
        (bit >> 1, WITH, _AGAINST) if bit & 1 else (bit >> 1, AGAINST, _ALONG) for bit in faces.each(bits)
    )


_few_orders = lru_cache(maxsize=1 << 14)(orders)


class Steps:
    """The step from each state met so far, or None where the rule has nothing to say."""

    def __init__(self, grid: Grid, all_faces: Faces, like: "Steps | None" = None) -> None:
        """It may share the tables of a board of the same width, if no deduction will be explained."""
        self.of_cell: dict[State, CellStep | None] = like.of_cell if like else {}
        self.of_face: dict[State, FaceStep | None] = like.of_face if like else {}
        self.of_long_face = lru_cache(MAX_LONG_STATES)(partial(_face_step, all_faces))
        self._steps = grid.steps
        self.faces = all_faces
        self._notices: dict[Values, tuple[Notice, ...]] = {}

    @property
    def size(self) -> int:
        return len(self.of_cell) + len(self.of_face)

    def add_cell(self, state: State) -> CellStep | None:
        step: CellStep | None
        if doomed := state >> DOOMED_SHIFT:
            before = state ^ doomed << DOOMED_SHIFT
            step = Removal(before, before & ~doomed, self._notices_of(before, before & ~doomed))
        elif (after := cells.narrowed(state)) == state:
            step = None
        else:
            step = CellStep(state, after, self._notices_of(state, after) if after else ())
        self.of_cell[state] = step
        return step

    def add_face(self, state: State) -> FaceStep | None:
        step = self.of_face[state] = _face_step(self.faces, state)
        return step

    def _notices_of(self, before: State, after: State) -> tuple[Notice, ...]:
        """Who must hear of this change in a cell."""
        struck = (before ^ after) & cells.EDGES
        change = struck << 16 | before & cells.whole_edges(struck)
        if change not in self._notices:
            self._notices[change] = tuple(
                self._notice(side, cells.edge(before, side), cells.edge(after, side))
                for side in SIDES
                if cells.edge(struck, side)
            )
        return self._notices[change]

    def _notice(self, side: int, before: Values, after: Values) -> Notice:
        step, keep = self._steps[side], ~cells.on_side(side ^ 2, cells.mirrored(before ^ after))
        if before & BACKWARD and not after & BACKWARD:
            return step, keep, side, self.faces.reverse(side)
        if before & FORWARD and not after & FORWARD:
            return step, keep, self.faces.reverse(side), side
        return step, keep, None, 0
