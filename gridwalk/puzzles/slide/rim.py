"""Deduction case by case, for a board whose rim is a rectangle with no wall on it.

The ball goes round such a rim in one go, so time runs the same way along all its edges but one: the gate.
Deduction cannot see that, and learns little while the ball might leave the rim anywhere. So it is told
which way time runs, and which quarter of the rim has the gate. docs/solvers.md has the argument.
"""

from collections.abc import Iterator
from itertools import pairwise

from gridwalk.board import Board, Walk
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
from gridwalk.search.query import Query, Search
from gridwalk.task import Progress

Edge = tuple[Index, Side]  # a cell, and the side on which the next one lies

ARCS = 4
BYTES_PER_CELL = 2000
BYTES_PER_DEDUCTION = 200  # with its share of the lessons and the tables


def edges(grid: Grid) -> list[Edge]:
    """The edges of the rim, clockwise from the top left. There are none unless the rim is clear."""
    corner = grid.free.find(1)
    (top, left), (bottom, right) = grid.cell(corner), grid.cell(grid.free.rfind(1))
    if min(bottom - top, right - left) < 2:
        return []
    found = []
    for side, length in enumerate((right - left, bottom - top) * 2):
        step, outwards = grid.steps[side], grid.steps[side - 1]
        cells = range(corner, corner + (length + 1) * step, step)
        if not all(grid.free[cell] and not grid.free[cell + outwards] for cell in cells):
            return []
        found += [(cell, side) for cell in cells[:-1]]
        corner = cells[-1]
    return found


def search(board: Board, query: Query) -> Search:
    """For a connected board with a clear rim. Each solution belongs to just one case."""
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
    return (yield from search_parts(grid, parts, len(parts)))


def _deducing(grid: Grid, steps: Steps, forward: list[Edge], query: Query) -> Iterator[Progress | Walk]:
    """The solutions in which time runs along these edges."""
    network = yield from blank(grid, steps)
    network.queue += grid.free_cells()
    for cell, side in forward:
        backward = on_side(side, BACKWARD)
        network.strike(cell, backward, Stated(backward))
    for event in engine._solutions(Prober(Endpoints(network), grid.free), Choice(grid), query):
        query.memory.claim("deductions", BYTES_PER_DEDUCTION * len(network.log.nodes))
        yield event


def _cases(grid: Grid) -> Iterator[list[Edge]]:
    """For each arc that may hold the gate and each way round, the edges along which time runs."""
    rim = edges(grid)
    # Cut midway between the corners, where it measured quickest.
    cuts = [(2 * arc + 1) * len(rim) // (2 * ARCS) for arc in range(ARCS + 1)]
    for begin, end in pairwise(cuts):
        clockwise = [rim[index % len(rim)] for index in range(end, begin + len(rim))]
        yield clockwise
        yield [(cell + grid.steps[side], side ^ 2) for cell, side in clockwise]
