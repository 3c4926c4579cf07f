"""Reading the walk off a board on which every edge is decided.

The local rules leave one thing unchecked: time may still run in a circle that has the start on one
side and the end on the other. Then there is no walk, and the circle is the thing to forbid.
"""

from array import array
from collections import deque
from graphlib import CycleError, TopologicalSorter
from itertools import compress, count

from gridwalk.board import Walk
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, EDGE, FORWARD, IN, OUT, SIDES, State, edge, on_side
from gridwalk.puzzles.slide.deduce.faces import Arrow
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Task, batches

Stretch = int  # cells that are certain to be visited one after another, named after the first
CERTAIN = 0  # in place of an arrow, where the direction is no guess

CELLS_PER_YIELD = 4096
MOVES_PER_YIELD = 2048
SPAN = 4 * CELLS_PER_YIELD  # indices that are handled at once, without a loop in Python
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
        self.position = array("I", [0]) * len(grid.free)  # rises along a stretch
        self.certain: set[tuple[Stretch, Stretch]] = set()  # the earlier one first
        self.undirected: list[Arrow] = []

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
        for side in (0, 1):
            directions = {state: _direction(state, side) for state in states}
            for first, last in spans:
                self._note_edges(first, side, [*map(directions.__getitem__, known[first:last])])
                yield WORKING

    def _certain_step(self, state: State, way: int) -> int:
        return next((step for side, step in enumerate(self.grid.steps) if edge(state, side) == way), 0)

    def _note_edges(self, first: Index, side: int, directions: list[int]) -> None:
        """Given the directions that the edge on this side may have, for the cells from `first` on."""
        step, last = self.grid.steps[side], first + len(directions)
        pairs = zip(
            self.stretch_of[first:last], self.stretch_of[first + step : last + step], directions, strict=False
        )
        for here, there, direction in set(pairs):
            if direction in (FORWARD, BACKWARD) and here != there and here and there:
                self.certain.add((here, there) if direction == FORWARD else (there, here))
        for cell in compress(count(first), map(EDGE.__eq__, directions)):
            self.undirected += 4 * cell + side, 4 * (cell + step) + (side ^ 2)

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


def _direction(state: State, side: int) -> int:
    possible = edge(state, side)
    return (FORWARD if possible & FORWARD else 0) | (BACKWARD if possible & BACKWARD else 0)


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
