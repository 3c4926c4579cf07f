"""Deduction case by case, for a board whose rim is a rectangle with few notches or none.

The ball cannot leave a straight stretch of the rim, so the rim's last cell is next to its first, or to the
corner of a notch. Deduction cannot see that, and learns little while both might be anywhere. So each case
tells it which way time runs along most of the rim. docs/solvers.md has the argument.
"""

from collections.abc import Iterator
from itertools import pairwise

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.deduce import engine
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, Side, on_side
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.endpoints import Endpoints
from gridwalk.puzzles.slide.deduce.facts import Stated
from gridwalk.puzzles.slide.deduce.network import blank, build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.deduce.steps import Steps
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.parts import search_parts
from gridwalk.task import Progress

Edge = tuple[Index, Side]  # a cell, and the side on which the next one lies

ARCS = 4
MAX_CORNERS = 4  # of notches; each adds two cases for each arc
BYTES_PER_CELL = 2000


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
            frozenset((cell, cell + grid.steps[side]) for cell, side in case),
            _deducing(grid, steps, case, query),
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


def _deducing(grid: Grid, steps: Steps, forward: list[Edge], query: Query) -> Iterator[Progress | Walk]:
    """Every solution in which time runs along these edges, and perhaps others."""
    network = yield from blank(grid, steps)
    network.queue += grid.free_cells()
    for cell, side in forward:
        backward = on_side(side, BACKWARD)
        network.strike(cell, backward, Stated(backward))
    prober, choice = Prober(Endpoints(network), grid.free), Choice(grid)
    for event in engine.solutions(prober, choice, query):
        query.memory.claim("deductions", engine.bytes_learnt(prober, choice))
        yield event


def _cases(grid: Grid) -> Iterator[list[Edge]]:
    """For each, the edges along which time runs."""
    rim = _edges(grid)
    size = len(rim)
    clockwise = rim * 3  # so that a slice can go round
    anticlockwise = [(cell + grid.steps[side], side ^ 2) for cell, side in clockwise]
    # The last cell is next to the first: all edges run one way but for one, which is in this arc.
    for begin, end in pairwise((2 * arc + 1) * size // (2 * ARCS) for arc in range(ARCS + 1)):
        yield clockwise[end : begin + size]
        yield anticlockwise[end : begin + size]
    # Or it is next to a notch's corner, and the first cell is in this arc, at least two edges from it.
    for last in sorted({(corner + side) % size for corner in _notch_corners(rim) for side in (-1, 1)}):
        for begin, end in pairwise(last + 2 + arc * (size - 3) // ARCS for arc in range(ARCS + 1)):
            yield anticlockwise[last:begin] + clockwise[end - 1 : last + size]
