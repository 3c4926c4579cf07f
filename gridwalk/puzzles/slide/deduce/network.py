"""The states of all cells and faces, and the loop that follows both rules across them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from operator import length_hint
from typing import Generic, TypeVar

from gridwalk.puzzles.slide.deduce import cells, faces
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, EDGE, FORWARD, SIDES, State, Values, edge
from gridwalk.puzzles.slide.deduce.faces import AGAINST, BOTH_WAYS, WITH, Arrow, Bit, Faces
from gridwalk.puzzles.slide.deduce.facts import Cause, Fact, FactSet, Log, points_forward
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task

T = TypeVar("T")

NODES_PER_YIELD = 4000
ENTRIES_PER_YIELD = 2048
ANY_ARC = 1 << 29
MAX_TABULATED_FACE = 1 << 29  # the states of longer faces seldom recur

# What a change in one edge of a cell means for the others: the step to the neighbour, the values that it
# keeps, and if the edge has just gained a direction, the arrows with and against time, less 4 * cell.
Notice = tuple[int, Values, Arrow | None, Arrow]


class Table(dict[State, T], Generic[T]):
    """A look-up table that fills itself."""

    def __init__(self, work_out: Callable[[State], T]) -> None:
        self.work_out = work_out

    def __missing__(self, state: State) -> T:
        value = self[state] = self.work_out(state)
        return value


class CellStep(Cause):
    """What the cell rule does to one state. Every cell in that state shares it."""

    __slots__ = ("after", "before", "notices")

    def __init__(self, before: State, after: State, notices: tuple[Notice, ...]) -> None:
        self.struck = before ^ after
        self.reads = ()
        self.before = before
        self.after = after
        self.notices = notices

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        blamed = 0
        for value in cells.each(values):
            blamed |= cells.blame(self.before, value)
        return ((cell, blamed),)

    def without(self, cell: Index, gone: FactSet) -> Cause:
        """The rule is applied afresh, as it may strike the same values for other reasons."""
        before = self.before | gone.at.get(cell, 0)
        if before == self.before:
            return self
        return CellStep(before, before ^ self.struck & ~cells.narrowed(before), ())


class FaceStep(Cause):
    """One edge that the face rule directed, with the face's state before it."""

    __slots__ = ("bit", "faces", "state")

    def __init__(self, struck: Values, all_faces: Faces, face: Index, state: State, bit: Bit) -> None:
        self.struck = struck
        self.reads = (face,)
        self.faces = all_faces
        self.state = state
        self.bit = bit

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        return [
            points_forward(self.faces.arrow(self.reads[0], bit)) for bit in faces.blame(self.state, self.bit)
        ]


NO_WAY = CellStep(0, 0, ())
_BACKWARD_ON = [cells.on_side(side, BACKWARD) for side in SIDES]
_NOT_FORWARD_ON = [~cells.on_side(side, FORWARD) for side in SIDES]


class Network:
    """A node is a cell or a face. `settled` is a copy of `states`, to go back to after a probe."""

    def __init__(self, grid: Grid, all_faces: Faces, states: list[State]) -> None:
        self.grid = grid
        self.faces = all_faces
        self.states = states
        self.settled = states.copy()
        self.log = Log()
        self.queue: list[Index] = []  # the nodes that changed since the last `settle`
        self.work = 0  # nodes visited
        self._face_of, self._bit_of = all_faces.face_of, all_faces.bit_of
        self._notices = _Notices(grid, all_faces)
        self._removals = Table(self._notices.of_removing)
        self._cell_steps = Table(self._notices.cell_step)
        self._face_steps = Table(faces.forced)

    @property
    def table_entries(self) -> int:
        return len(self._cell_steps) + len(self._face_steps)

    def strike(self, cell: Index, values: Values, cause: Cause | None) -> None:
        """Take values from a cell; with no cause, as an assumption. Call `settle` afterwards."""
        self.remove(cell, values, self.queue)
        if cause:
            self.log.append(cell, cause)

    def remove(self, cell: Index, values: Values, queue: list[Index]) -> None:
        """Take values from a cell, and queue every node that this changes."""
        before = self.states[cell]
        self.states[cell] = before & ~values
        queue.append(cell)
        self._pass_on(cell, self._removals[values][before & cells.whole_edges(values)], queue)

    def settle(self) -> Task[Index | None]:
        """Follow the rules for good. Returns a cell with no way left, and then keeps the queue."""
        queue, states, settled = self.queue, self.states, self.settled
        unvisited = iter(queue)
        while (stuck := self.follow(queue, unvisited, NODES_PER_YIELD, ANY_ARC, self.log)) is None:
            if not length_hint(unvisited):
                for node in queue:
                    settled[node] = states[node]
                self.work += len(queue)
                self.queue = []
                break
            yield WORKING
        return stuck

    def follow(
        self, queue: list[Index], unvisited: Iterator[Index], most: int, max_arc: int, log: Log
    ) -> Index | None:
        """Visit up to `most` nodes, and queue those that change. Returns a cell with no way left.

        A face that would direct more than `max_arc` edges at once is passed over.
        """
        states, cell_steps, face_steps = self.states, self._cell_steps, self._face_steps
        first_face, pass_on = self.faces.first, self._pass_on
        logged_cells, logged_causes = log.cells, log.causes
        for node in islice(unvisited, most):
            state = states[node]
            if node >= first_face:
                bits = face_steps[state] if state < MAX_TABULATED_FACE else faces.forced(state)
                if bits and bits.bit_count() <= max_arc:
                    self._direct_edges(node, bits, queue, log)
            elif (step := cell_steps[state]) is not None:
                if step is NO_WAY:
                    return node
                states[node] = step.after
                logged_cells.append(node)
                logged_causes.append(step)
                pass_on(node, step.notices, queue)
        return None

    def _pass_on(self, cell: Index, notices: tuple[Notice, ...], queue: list[Index]) -> None:
        """A cell has changed: tell the neighbour across each edge, and the faces of one newly directed."""
        states = self.states
        for offset, keep, forward, backward in notices:
            neighbour = cell + offset
            states[neighbour] &= keep
            queue.append(neighbour)
            if forward is not None:
                face_of, bit_of = self._face_of, self._bit_of
                forward += 4 * cell
                backward += 4 * cell
                one, other = face_of[forward], face_of[backward]
                states[one] |= WITH << bit_of[forward]
                states[other] |= AGAINST << bit_of[backward]
                queue.append(one)
                queue.append(other)

    def _direct_edges(self, face: Index, bits: int, queue: list[Index], log: Log) -> None:
        """A face has forced these bits: tell the two cells of each edge, and the face across it."""
        states, face_of, bit_of = self.states, self._face_of, self._bit_of
        ring, to_reverse = self.faces.ring(face), self.faces.to_reverse
        before = states[face]
        states[face] = before | bits
        while bits:
            bit = bits.bit_length() - 1
            bits ^= 1 << bit
            ours = ring[bit >> 1]
            theirs = ours + to_reverse[ours & 3]
            across = face_of[theirs]
            if bit & 1:  # time runs against our arrow
                forward, backward = theirs, ours
                states[across] |= WITH << bit_of[theirs]
            else:
                forward, backward = ours, theirs
                states[across] |= AGAINST << bit_of[theirs]
            earlier, later = forward >> 2, backward >> 2
            struck = states[earlier] & _BACKWARD_ON[forward & 3]
            states[earlier] ^= struck
            states[later] &= _NOT_FORWARD_ON[backward & 3]
            queue += earlier, later, across
            log.cells.append(earlier)
            log.causes.append(FaceStep(struck, self.faces, face, before, bit))

    def contradiction(self, stuck: Index) -> Fact:
        return stuck, cells.blame(self.states[stuck], cells.ANY_WAY)

    def withdraw(self, assumptions: Iterable[Fact]) -> Task[list[Index]]:
        """Take back assumptions and only what rested on them. Returns the cells that regained values."""
        gone = FactSet(self.grid.stride)
        affected: set[Index] = set()

        def take_back(cell: Index, values: Values) -> None:
            gone.add([(cell, values)])
            affected.add(cell)
            for side in SIDES:
                if edge(values, side):
                    arrows = 4 * cell + side, self.faces.reverse(4 * cell + side)
                    affected.update((arrows[1] >> 2, *(self.faces.face_of[arrow] for arrow in arrows)))

        for assumption in assumptions:
            take_back(*assumption)
        causes = self.log.causes
        entries = enumerate(zip(self.log.cells, causes, strict=True))
        for _ in range(0, len(causes), ENTRIES_PER_YIELD):
            for position, (cell, cause) in islice(entries, ENTRIES_PER_YIELD):
                if cell in affected or (cause.reads and not affected.isdisjoint(cause.reads)):
                    causes[position] = cause.without(cell, gone)
                    if lost := cause.struck ^ causes[position].struck:
                        take_back(cell, lost)
            yield WORKING
        yield from self._restore(gone)
        self.queue += sorted(affected)
        return sorted(gone.at)

    def _restore(self, gone: FactSet) -> Task[None]:
        states, face_of, bit_of = self.states, self._face_of, self._bit_of
        for cell, values in gone.at.items():
            states[cell] |= values
        for done, (cell, values) in enumerate(gone.at.items(), 1):
            for side in SIDES:
                if edge(values, side):
                    left = edge(states[cell], side)
                    direction = (0 if left & BACKWARD else WITH) | (0 if left & FORWARD else AGAINST)
                    face, bit = face_of[4 * cell + side], bit_of[4 * cell + side]
                    states[face] = states[face] & ~(BOTH_WAYS << bit) | direction << bit
            if not done % (ENTRIES_PER_YIELD // 4):
                yield WORKING


class _Notices:
    """Who must hear of a change in a cell."""

    def __init__(self, grid: Grid, all_faces: Faces) -> None:
        self.steps = grid.steps
        self.faces = all_faces
        self.known: dict[tuple[int, Values, Values], Notice] = {}

    def cell_step(self, state: State) -> CellStep | None:
        after = cells.narrowed(state)
        if after == state:
            return None
        return CellStep(state, after, self.between(state, after)) if after else NO_WAY

    def of_removing(self, values: Values) -> Table[tuple[Notice, ...]]:
        """By what the edges concerned were before."""
        return Table(lambda before: self.between(before, before & ~values))

    def between(self, before: State, after: State) -> tuple[Notice, ...]:
        notices = []
        for side in SIDES:
            if (before ^ after) & EDGE:
                change = side, before & EDGE, after & EDGE
                notices.append(self.known.get(change) or self.known.setdefault(change, self._notice(*change)))
            before >>= 4
            after >>= 4
        return tuple(notices)

    def _notice(self, side: int, before: Values, after: Values) -> Notice:
        step, keep = self.steps[side], ~cells.on_side(side ^ 2, cells.mirrored(before ^ after))
        if before & BACKWARD and not after & BACKWARD:
            return step, keep, side, self.faces.reverse(side)
        if before & FORWARD and not after & FORWARD:
            return step, keep, self.faces.reverse(side), side
        return step, keep, None, 0


def build(grid: Grid) -> Task[Network]:
    """A network that assumes no cell to be an endpoint, apart from a fixed start."""
    shapes = grid.shapes()
    all_faces = yield from faces.trace(grid, shapes)
    by_shape = [shape and cells.open_state(shape) for shape in range(16)]
    states = [by_shape[shape] for shape in shapes]
    yield WORKING
    states += [1 << 2 * len(ring) for ring in all_faces.rings]
    if grid.start:
        states[grid.start] ^= cells.MIDDLE | cells.START
    network = Network(grid, all_faces, states)
    network.queue += grid.free_cells()
    return network
