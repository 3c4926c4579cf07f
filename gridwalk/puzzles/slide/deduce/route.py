"""Reading the walk off a board on which every edge is decided.

The local rules leave one thing unchecked: time may still run in a circle that has the start on one
side and the end on the other. Then there is no walk, and the circle is the thing to forbid.
"""

from array import array
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import chain, compress, count, product
from operator import ne

from gridwalk.board import Walk
from gridwalk.puzzles.slide.deduce.cells import (
    BACKWARD,
    FORWARD,
    IN,
    OUT,
    SIDES,
    State,
    Values,
    edge,
    on_side,
)
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

Stretch = int  # cells that are certain to be visited one after another, named after the first
Arc = tuple[Stretch, Stretch, Arrow]  # the earlier, the later, and the guess that says so
CERTAIN = 0  # in place of an arrow, where the direction is no guess

CELLS_PER_YIELD = 4096
MOVES_PER_YIELD = 2048
SPAN = 4 * CELLS_PER_YIELD  # indices that are handled at once, without a loop in Python
ANY_OUT = sum(on_side(side, OUT) for side in SIDES)


def read(grid: Grid, decided: list[State], start: Index) -> Task[Walk | None]:
    """The walk, or None if the edges do not make one."""
    step_of = _step_by_way_out(grid)
    letters = dict(zip(grid.steps, b"RDLU", strict=True))
    unvisited = bytearray(grid.free)
    unvisited[start] = 0
    moves, cell, heading = bytearray(), start, 0
    while out := decided[cell] & ANY_OUT:
        step = step_of[out]
        if step != heading:
            if unvisited[cell + heading]:
                return None
            heading = step
            moves.append(letters[step])
            if not len(moves) % MOVES_PER_YIELD:
                yield WORKING
        cell += step
        unvisited[cell] = 0
    return None if 1 in unvisited else Walk(grid.cell(start), moves.decode())


class Stretches:
    """The board with each certain stretch of the walk shrunk to a point, which makes circles cheap to find.

    A stretch is one interval of time, so an edge between two of them puts one wholly before the other.
    """

    def __init__(self, grid: Grid, known: list[State], undirected: list[Arrow]) -> None:
        self.grid = grid
        self.known = known
        self.stretch_of = [0] * len(grid.free)  # stays 0 on a loop that is certain, which `read` rejects
        self.position = array("I", [0]) * len(grid.free)  # rises along a stretch
        self.last_of: dict[Stretch, Index] = {}
        self.certain: list[Arc] = []
        self.undirected = undirected

    def build(self) -> Task[None]:
        known, stretch_of, position = self.known, self.stretch_of, self.position
        spans = [(first, min(first + SPAN, len(stretch_of))) for first in range(0, len(stretch_of), SPAN)]
        states = set()
        for first, last in spans:
            states.update(known[first:last])
            yield WORKING
        onward = {state: self._certain_step(state, OUT) for state in states}
        starts_one = {state for state in states if state and not self._certain_step(state, IN)}
        visited = 0
        for first in compress(range(len(stretch_of)), map(starts_one.__contains__, known)):
            cell, step = first, 0
            while step or not stretch_of[first]:
                cell += step
                stretch_of[cell], position[cell] = first, visited
                step = onward[known[cell]]
                visited += 1
                if not visited % CELLS_PER_YIELD:
                    yield WORKING
            self.last_of[first] = cell
        certain: set[Arc] = set()
        for (first, last), side in product(spans, (0, 1)):
            certain.update(self._certain_arcs(first, last, side))
            yield WORKING
        self.certain = sorted(certain)

    def _certain_step(self, state: State, way: int) -> int:
        return next((step for side, step in enumerate(self.grid.steps) if edge(state, side) == way), 0)

    def _certain_arcs(self, first: Index, last: Index, side: int) -> Iterator[Arc]:
        """Those of the edges on this side of some cells."""
        known, stretch_of, step = self.known, self.stretch_of, self.grid.steps[side]
        forward, backward = on_side(side, FORWARD), on_side(side, BACKWARD)
        heres, theres = stretch_of[first:last], stretch_of[first + step : last + step]
        for cell in compress(count(first), map(ne, heres, theres)):
            here, there = stretch_of[cell], stretch_of[cell + step]
            if not here or not there:
                continue
            if not known[cell] & backward:
                yield here, there, CERTAIN
            elif not known[cell] & forward:
                yield there, here, CERTAIN

    def circle(self, decided: list[State], start: Index) -> Task[list[Arrow] | None]:
        """The guessed directions on one circle of time, as few as may be. None if there is no circle."""
        stretch_of, steps = self.stretch_of, self.grid.steps
        arcs = self.certain.copy()
        for batch in batches(self.undirected, CELLS_PER_YIELD):
            for arrow in batch:
                cell, side = arrow >> 2, arrow & 3
                if edge(decided[cell], side) & FORWARD:
                    earlier, later = stretch_of[cell], stretch_of[cell + steps[side]]
                    is_news = earlier != later or self.position[cell] > self.position[cell + steps[side]]
                    if is_news and earlier and later:
                        arcs.append((earlier, later, arrow))
            yield WORKING
        # A stretch that the walk misses is on a loop, and an arc that points back along the walk closes one.
        rank = self._ranks(decided, start)
        missed = (stretch for stretch in self.last_of if stretch not in rank)
        overtaken = (later for earlier, later, _ in arcs if rank[earlier] >= rank[later])
        origin = next(chain(missed, overtaken), None)
        yield WORKING
        return None if origin is None else _fewest_guesses_round(arcs, origin)

    def _ranks(self, decided: list[State], start: Index) -> dict[Stretch, int]:
        """The stretches in the order in which the walk comes to them."""
        step_of, rank, cell = _step_by_way_out(self.grid), {start: 0}, self.last_of[start]
        while out := decided[cell] & ANY_OUT:
            stretch = cell + step_of[out]
            rank[stretch], cell = len(rank), self.last_of[stretch]
        return rank


def _step_by_way_out(grid: Grid) -> dict[Values, int]:
    return {on_side(side, OUT): step for side, step in enumerate(grid.steps)}


def _fewest_guesses_round(arcs: list[Arc], origin: Stretch) -> list[Arrow]:
    after: dict[Stretch, list[Arc]] = defaultdict(list)
    for arc in arcs:
        after[arc[0]].append(arc)
    reached_by: dict[Stretch, tuple[Stretch, Arrow]] = {}
    frontier: deque[tuple[Stretch, Stretch, Arrow]] = deque()
    stretch = origin
    while origin not in reached_by:
        for _, later, arrow in after[stretch]:
            (frontier.appendleft if arrow == CERTAIN else frontier.append)((later, stretch, arrow))
        stretch, earlier, arrow = frontier.popleft()
        while stretch in reached_by:
            stretch, earlier, arrow = frontier.popleft()
        reached_by[stretch] = earlier, arrow
    guesses = []
    while True:
        stretch, arrow = reached_by[stretch]
        guesses += [arrow] if arrow != CERTAIN else []
        if stretch == origin:
            return guesses
