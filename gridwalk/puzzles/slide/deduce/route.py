"""Reading the walk off a board on which every edge is decided.

The local rules leave one thing unchecked: time may still run in a circle that has the start on one
side and the end on the other. Then there is no walk, and the circle is the thing to forbid.
"""

from array import array
from collections import deque
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import compress, count

from gridwalk.board import Walk
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, FORWARD, IN, OUT, SIDES, State, edge, on_side
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

Stretch = int  # cells that are certain to be visited one after another, named after the first
CERTAIN = 0  # in place of an arrow, where the direction is no guess

CELLS_PER_YIELD = 4096
MOVES_PER_YIELD = 2048
ANY_OUT = sum(on_side(side, OUT) for side in SIDES)


def read(grid: Grid, decided: list[State], start: Index) -> Task[Walk | None]:
    """The walk, or None if the edges do not make one."""
    step_of = {on_side(side, OUT): step for side, step in enumerate(grid.steps)}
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

    def __init__(self, grid: Grid, known: list[State]) -> None:
        self.grid = grid
        self.known = known
        self.stretch_of = [0] * len(grid.free)
        self.position = array("i", self.stretch_of)  # rises along a stretch
        self.certain: set[tuple[Stretch, Stretch]] = set()  # the earlier one first
        self.undirected: list[Arrow] = []

    def build(self) -> Task[None]:
        grid, known, stretch_of = self.grid, self.known, self.stretch_of
        states = set(known[: len(grid.free)])
        onward = {state: self._certain_step(state, OUT) for state in states}
        starts_one = {state: state and not self._certain_step(state, IN) for state in states}
        position, visited = self.position, 0
        for first in compress(count(), map(starts_one.get, known[: len(grid.free)])):
            cell, step = first, 0
            while step or not stretch_of[first]:
                cell += step
                stretch_of[cell], position[cell] = first, visited
                step = onward[known[cell]]
                visited += 1
                if not visited % CELLS_PER_YIELD:
                    yield WORKING
        for batch in batches(grid.free_cells(), CELLS_PER_YIELD):
            for side in (0, 1):
                self._note_edges(batch, side)
            yield WORKING

    def _certain_step(self, state: State, way: int) -> int:
        return next((step for side, step in enumerate(self.grid.steps) if edge(state, side) == way), 0)

    def _note_edges(self, cells: Iterable[Index], side: int) -> None:
        known, stretch_of, step = self.known, self.stretch_of, self.grid.steps[side]
        forward, backward = on_side(side, FORWARD), on_side(side, BACKWARD)
        for cell in cells:
            here, there = stretch_of[cell], stretch_of[cell + step]
            if known[cell] & forward and known[cell] & backward:
                self.undirected += 4 * cell + side, 4 * (cell + step) + (side ^ 2)
            elif here != there and here and there:
                self.certain.add((here, there) if known[cell] & forward else (there, here))

    def circle(self, decided: list[State]) -> Task[list[Arrow] | None]:
        """The guessed directions on one circle of time, as few as may be. None if there is no circle."""
        stretch_of, steps = self.stretch_of, self.grid.steps
        arcs = [(earlier, later, CERTAIN) for earlier, later in sorted(self.certain)]
        for batch in batches(self.undirected, CELLS_PER_YIELD // 4):
            for arrow in batch:
                cell, side = arrow >> 2, arrow & 3
                if edge(decided[cell], side) & FORWARD:
                    earlier, later = stretch_of[cell], stretch_of[cell + steps[side]]
                    if earlier != later or self.position[cell] > self.position[cell + steps[side]]:
                        arcs.append((earlier, later, arrow))
            yield WORKING
        after: dict[Stretch, list[tuple[Stretch, Arrow]]] = {}
        for earlier, later, arrow in arcs:
            after.setdefault(earlier, []).append((later, arrow))
        origin = _on_a_circle(after)
        return None if origin is None else _fewest_guesses_round(after, origin)


def _on_a_circle(after: dict[Stretch, list[tuple[Stretch, Arrow]]]) -> Stretch | None:
    order: TopologicalSorter[Stretch] = TopologicalSorter(dict.fromkeys(after, ()))
    for earlier, arcs in after.items():
        for later, _ in arcs:
            order.add(later, earlier)
    try:
        order.prepare()
    except CycleError as error:
        circle: list[Stretch] = error.args[1]
        return circle[0]
    return None


def _fewest_guesses_round(after: dict[Stretch, list[tuple[Stretch, Arrow]]], origin: Stretch) -> list[Arrow]:
    reached_by: dict[Stretch, tuple[Stretch, Arrow]] = {}
    frontier: deque[tuple[Stretch, Stretch, Arrow]] = deque()
    stretch = origin
    while origin not in reached_by:
        for later, arrow in after.get(stretch, ()):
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
