"""Deduction case by case, for a board whose rim is a rectangle with few notches or none.

The ball cannot leave a straight stretch of the rim, so the rim's last cell is next to its first, or to the
corner of a notch. Deduction cannot see that, and learns little while both might be anywhere. So each case
tells it which way time runs along most of the rim, and is halved if that is still too little.
docs/solvers.md has the argument.
"""

from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.deduce import engine
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, Side, on_side
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.endpoints import Contradiction, Endpoints
from gridwalk.puzzles.slide.deduce.facts import Stated
from gridwalk.puzzles.slide.deduce.finisher import Finisher
from gridwalk.puzzles.slide.deduce.network import blank, build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.deduce.steps import Steps
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.parts import search_parts
from gridwalk.task import Progress, Task

Edge = tuple[Index, Side]  # a cell, and the side on which the next one lies

ARCS = 4
MAX_CORNERS = 4  # of notches; each adds two cases for each arc
SETTLED = 0.7  # the share of cells that probing must settle, or the case is halved
BLIND = 0.3  # the share below which a round counts as blind
BYTES_PER_CELL = 2000


class Case(NamedTuple):
    """The solutions in which the rim's first cell lies in an arc."""

    outside: Callable[[range], list[Edge]]  # for any arc, the edges along which time then runs
    arc: range

    @property
    def forward(self) -> list[Edge]:
        return self.outside(self.arc)

    def halves(self) -> list["Case"]:
        middle = len(self.arc) // 2
        return [Case(self.outside, arc) for arc in (self.arc[:middle], self.arc[middle:])]


def is_plain(grid: Grid) -> bool:
    """Whether the rim passes no cell twice, and has few enough notches."""
    rim = _edges(grid)
    return len({cell for cell, _ in rim}) == len(rim) >= 2 * ARCS and len(_notch_corners(rim)) <= MAX_CORNERS


def _edges(grid: Grid) -> list[Edge]:
    """Clockwise from the first cell, by always turning as far left as the walls allow."""
    rim: list[Edge] = []
    cell, side = grid.free.find(1), 0
    while True:
        side = next(way % 4 for way in range(side - 1, side + 3) if grid.free[cell + grid.steps[way % 4]])
        if rim and (cell, side) == rim[0]:
            return rim
        rim.append((cell, side))
        cell += grid.steps[side]


def _notch_corners(rim: list[Edge]) -> list[int]:
    """The places where the rim turns left."""
    return [place for place, (_, side) in enumerate(rim) if (rim[place - 1][1] - side) % 4 == 1]


def search(board: Board, query: Query) -> Search:
    """For a connected board with a plain rim."""
    grid = Grid(board)
    query.memory.claim("network", BYTES_PER_CELL * grid.size)
    steps = (yield from build(grid)).steps
    parts = [
        (
            frozenset((cell, cell + grid.steps[side]) for cell, side in case.forward),
            _deducing(steps, case, Choice(grid), query),
        )
        for case in _cases(grid)
    ]
    seen: set[Walk] = set()  # the cases overlap
    for event in search_parts(grid, parts, len(parts)):
        if not isinstance(event, Walk):
            yield event
        elif event not in seen:
            seen.add(event)
            yield event
    return None


def _deducing(steps: Steps, case: Case, choice: Choice, query: Query) -> Iterator[Progress | Walk]:
    """Every solution of the case that the choice has left open, and perhaps others."""
    grid = choice.grid
    while True:
        prober = yield from _afresh(grid, steps, case)  # which keeps the cores small
        endpoints = prober.endpoints
        yield from endpoints.allow(choice.allowed)
        stuck = yield from prober.run()
        query.memory.claim("deductions", engine.bytes_learnt(prober, choice))
        failure: Contradiction | None
        if stuck is not None:
            failure = Contradiction([prober.network.contradiction(stuck)], stuck)
        elif len(case.arc) > 1 and prober.settled_share() < SETTLED:
            for half in case.halves():
                yield from _deducing(steps, half, deepcopy(choice, {id(grid): grid}), query)
            return
        else:
            failure = yield from Finisher(endpoints, choice, query).solutions()
            choice.blind_rounds += bool(failure) and prober.settled_share() < BLIND
        if failure:
            yield from choice.note((yield from endpoints.trace(failure, grid.longest_side)))
        else:
            yield from choice.note_exhausted()
        if not (yield from choice.move_on()):
            return


def _afresh(grid: Grid, steps: Steps, case: Case) -> Task[Prober]:
    network = yield from blank(grid, steps)
    network.queue += grid.free_cells()
    for cell, side in case.forward:
        backward = on_side(side, BACKWARD)
        network.strike(cell, backward, Stated(backward))
    return Prober(Endpoints(network), grid.free)


def _cases(grid: Grid) -> Iterator[Case]:
    rim = _edges(grid)
    size = len(rim)
    clockwise = rim * 3  # so that a slice can go round
    anticlockwise = [(cell + grid.steps[side], side ^ 2) for cell, side in clockwise]

    def one_way(edges: list[Edge], arc: range) -> list[Edge]:
        """The last cell is next to the first: all edges run one way but for one, which is in the arc."""
        return edges[arc.stop : arc.start + size]

    def both_ways(last: int, arc: range) -> list[Edge]:
        """Or it is next to a notch's corner, and the first cell is in the arc, at least two edges from it."""
        return anticlockwise[last : arc.start] + clockwise[arc.stop - 1 : last + size]

    for begin, end in pairwise((2 * arc + 1) * size // (2 * ARCS) for arc in range(ARCS + 1)):
        for edges in clockwise, anticlockwise:
            yield Case(partial(one_way, edges), range(begin, end))
    for last in sorted({(corner + side) % size for corner in _notch_corners(rim) for side in (-1, 1)}):
        for begin, end in pairwise(last + 2 + arc * (size - 3) // ARCS for arc in range(ARCS + 1)):
            yield Case(partial(both_ways, last), range(begin, end))
