"""Deduction case by case, for a board whose rim is a rectangle with no wall on it.

The ball goes round such a rim in one go, so time runs the same way along all its edges but one: the gate.
Deduction cannot see that, and learns little while the ball might leave the rim anywhere. So it is told
which way time runs, and on which side the gate is. docs/solvers.md has the argument.
"""

from itertools import product

from gridwalk.board import Board
from gridwalk.puzzles.slide.deduce import engine
from gridwalk.puzzles.slide.deduce.cells import BACKWARD, on_side
from gridwalk.puzzles.slide.deduce.choice import Choice
from gridwalk.puzzles.slide.deduce.endpoints import Endpoints
from gridwalk.puzzles.slide.deduce.facts import Stated
from gridwalk.puzzles.slide.deduce.network import build
from gridwalk.puzzles.slide.deduce.probing import Prober
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.search.query import Query, Search
from gridwalk.task import Progress, share_done

Edge = tuple[Index, int]  # a cell, and which of the grid's steps leads on from it


def sides(grid: Grid) -> list[list[Edge]]:
    """The edges of the rim's four sides, clockwise. There are none unless the rim is clear."""
    corner = grid.free.find(1)
    (top, left), (bottom, right) = grid.cell(corner), grid.cell(grid.free.rfind(1))
    if min(bottom - top, right - left) < 2:
        return []
    found = []
    for way, length in enumerate((right - left, bottom - top) * 2):
        step, outwards = grid.steps[way], grid.steps[way - 1]
        cells = range(corner, corner + (length + 1) * step, step)
        if not all(grid.free[cell] and not grid.free[cell + outwards] for cell in cells):
            return []
        found.append([(cell, way) for cell in cells[:-1]])
        corner = cells[-1]
    return found


def search(board: Board, query: Query) -> Search:
    """For a connected board with a clear rim. Each solution belongs to just one case."""
    grid = Grid(board)
    rim = sides(grid)
    cases = list(product(rim, (True, False)))
    for number, (gate_side, is_clockwise) in enumerate(cases):
        edges = [edge for side in rim if side is not gate_side for edge in side]
        if not is_clockwise:
            edges = [(cell + grid.steps[way], way ^ 2) for cell, way in edges]
        working = Progress(done=share_done(number, len(cases)))
        for event in _deducing(grid, edges, query):
            yield working if isinstance(event, Progress) else event
    return None


def _deducing(grid: Grid, forward: list[Edge], query: Query) -> Search:
    """The solutions in which time runs along these edges."""
    network = yield from build(grid)
    for cell, way in forward:
        backward = on_side(way, BACKWARD)
        network.strike(cell, backward, Stated(backward))
    yield from engine._solutions(Prober(Endpoints(network), grid.free), Choice(grid), query)
    return None
