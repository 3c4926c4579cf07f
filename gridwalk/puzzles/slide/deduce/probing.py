"""Probing: suppose a value, follow the rules a little way, and strike it if that fails.

This decides all but a few cells in a thousand of a real level.
"""

from array import array
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress, count, islice

from gridwalk.puzzles.slide.deduce.cells import ANY_WAY, EARLIER, EDGE, IN, LATER, OUT, Values, blame, on_side
from gridwalk.puzzles.slide.deduce.endpoints import Endpoints
from gridwalk.puzzles.slide.deduce.facts import Cause, Fact, FactSet, Strike
from gridwalk.puzzles.slide.deduce.network import NODES_PER_YIELD, Network
from gridwalk.puzzles.slide.deduce.steps import DOOMED_SHIFT
from gridwalk.puzzles.slide.grid import Index, marked
from gridwalk.task import WORKING, Task

REACH = 500  # nodes that one probe may visit
WORTH_A_SWEEP = 20  # sweep again if a probe failed for one open cell in so many
PROBE_WORK = 8  # what a probe costs besides its nodes
MIN_HASTY = 20_000  # cells, from which the first sweep leaves out the long faces
SAMPLE = 512  # indices
OWN_EDGES = 0xFF  # each cell probes its right and its lower edge

# Used inwards, used outwards, or unused; as (a mark, the values supposed, the values thereby ruled out).
_SUPPOSITIONS = [
    (1 << 3 * side + kind, on_side(side, values), on_side(side, EDGE ^ values))
    for side in (0, 1)
    for kind, values in enumerate((IN, OUT, LATER | EARLIER))
]
# By the state of a cell's own edges: what is worth supposing, and the marks of what holds already.
_OPEN = [
    [
        (mark, state & supposed, state & others)
        for mark, supposed, others in _SUPPOSITIONS
        if state & supposed and state & others
    ]
    for state in range(OWN_EDGES + 1)
]
_HOLDING = [
    sum(mark for mark, _, others in _SUPPOSITIONS if not state & others) for state in range(OWN_EDGES + 1)
]
_NEGATED = bytes.maketrans(b"\0\1", b"\1\0")


class Lesson(Strike):
    """A failed probe. It keeps the probe's log, and boils that down to premises only if asked."""

    __slots__ = ("_causes", "_facts", "_grid", "_last_state", "reads")

    def __init__(self, struck: Values, nodes: list[Index], causes: list[Cause], network: Network) -> None:
        """The last of the nodes, which has no cause, is the cell with no way left."""
        self.struck = struck
        self.reads = array("I", nodes)
        self._causes = tuple(causes)
        self._last_state = network.states[nodes[-1]]
        self._grid = network.grid
        self._facts: Sequence[Fact] = ()

    def premises(self, cell: Index, values: Values) -> Iterable[Fact]:
        if self._causes:
            *nodes, stuck = self.reads
            needed = FactSet(self._grid, [(stuck, blame(self._last_state, ANY_WAY))])
            needed.explain(zip(reversed(nodes), reversed(self._causes), strict=True))
            self._facts = [fact for fact in needed.at.items() if fact[1]]
            self._causes = ()
        return self._facts


class Prober:
    def __init__(self, endpoints: Endpoints, cells: bytes) -> None:
        """It probes the cells that are marked with 1, and those that `reopen` adds."""
        self.network = endpoints.network
        self.endpoints = endpoints
        self.lessons = 0
        self.lesson_entries = 0  # in their logs
        self.is_open = bytearray(cells)  # cleared when a cell is seen to leave nothing to suppose
        self._todo: deque[Index] = deque()  # these go before the rest of the first sweep
        self._first_sweep = compress(count(), cells)
        self._implied = bytearray(len(cells))  # marks of what a harmless probe implied
        self._lessons_at_sweep = 0
        self._is_thorough = cells.count(1) < MIN_HASTY

    def settled_share(self) -> float:
        """An estimate, from a sample of the cells."""
        grid = self.network.grid
        every = len(grid.free) // SAMPLE | 1
        return 1 - self.is_open[::every].count(1) / (grid.free[::every].count(1) or 1)

    def settled_cells(self) -> bytes:
        """Row by row, 0 for a cell where the walk may still go more than one way, and 1 for the rest."""
        return self.network.grid.unpadded(self.is_open).translate(_NEGATED)

    def reopen(self, cells: list[Index]) -> None:
        """Probe these cells next: they have regained values."""
        self._todo.extendleft(reversed(cells))
        for cell in cells:
            self.is_open[cell] = self.network.grid.free[cell]
            self._implied[cell] = 0

    def run(self) -> Task[Index | None]:
        """Probe until little more fails. Returns a cell with no way left, if that comes first."""
        network, todo, implied = self.network, self._todo, self._implied
        states = network.states
        stuck = yield from self.endpoints.settle()
        while stuck is None and (cell := todo.popleft() if todo else self._next_in_sweep()):
            network.work += 1
            if network.work >= NODES_PER_YIELD:
                network.work = 0
                yield WORKING
            if not (suppositions := _OPEN[states[cell] & OWN_EDGES]):
                self.is_open[cell] = 0
            for mark, supposed, others in suppositions:
                if not implied[cell] & mark and (lesson := self._probe(cell, supposed, others)):
                    self.lessons += 1
                    self.lesson_entries += len(lesson.reads)
                    network.strike(cell, supposed, lesson)
                    todo.appendleft(cell)
                    stuck = yield from self.endpoints.settle()
                    break
        return stuck

    def _probe(self, cell: Index, supposed: Values, others: Values) -> Lesson | None:
        network = self.network
        states, settled = network.states, network.settled
        states[cell] |= others << DOOMED_SHIFT
        queue = [cell, cell]
        nodes: list[Index] = []
        causes: list[Cause] = []
        stuck = network.propagate(
            queue, islice(queue, REACH), nodes, causes, is_probe=True, all_faces_hear=self._is_thorough
        )
        lesson = None
        if stuck is None:
            implied, first_face = self._implied, network.faces.first
            for node in nodes:
                if node < first_face:
                    implied[node] |= _HOLDING[states[node] & OWN_EDGES]
        else:
            lesson = Lesson(supposed, [*nodes, stuck], causes, network)
        for node in queue:
            states[node] = settled[node]
        network.work += PROBE_WORK + len(queue)
        return lesson

    def _next_in_sweep(self) -> Index | None:
        """The next cell with something to suppose. After a sweep comes another, if it was worth it."""
        network, is_open = self.network, self.is_open
        states = network.states
        for cell in islice(self._first_sweep, NODES_PER_YIELD):
            if _OPEN[states[cell] & OWN_EDGES]:
                return cell
            is_open[cell] = 0
        if cell := next(self._first_sweep, 0):
            network.work += NODES_PER_YIELD
            return cell
        for cell in marked(is_open):
            is_open[cell] = bool(_OPEN[states[cell] & OWN_EDGES])
        cells = list(marked(is_open))
        is_worth_it = (self.lessons - self._lessons_at_sweep) * WORTH_A_SWEEP > len(cells)
        if not cells or (self._is_thorough and not is_worth_it):
            return None
        self._lessons_at_sweep, self._is_thorough = self.lessons, True
        self.reopen(cells)
        return self._todo.popleft()
