"""A route: the leaves of a pond in the order in which the frog stands on them."""

from itertools import pairwise

from gridwalk.board import DIRECTIONS, OPPOSITE, Board, Cell, Direction, Walk, with_marks
from gridwalk.puzzles.common.generator import BoardSpec, Draft
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.frog.rules import LEAF, WATER
from gridwalk.task import WORKING, Task, batches

Route = list[Cell]

LEAVES_PER_YIELD = 2048


def heading(leaf: Cell, landing: Cell) -> Direction:
    """Between two cells of one row or column."""
    if leaf[0] == landing[0]:
        return "R" if landing[1] > leaf[1] else "L"
    return "D" if landing[0] > leaf[0] else "U"


def is_legal(route: Route) -> bool:
    """For a route that keeps to rows and columns: no jump goes backwards, or over a leaf still afloat."""
    afloat = set(route)
    if len(afloat) < len(route):
        return False
    facing = None
    for leaf, landing in pairwise(route):
        afloat.remove(leaf)
        direction = heading(leaf, landing)
        if OPPOSITE[direction] == facing or not afloat.isdisjoint(between(leaf, landing)):
            return False
        facing = direction
    return True


def between(leaf: Cell, landing: Cell) -> list[Cell]:
    (top, left), (bottom, right) = sorted((leaf, landing))
    if top == bottom:
        return [(top, col) for col in range(left + 1, right)]
    return [(row, left) for row in range(top + 1, bottom)]


def extent(route: Route) -> int:
    """The area of the smallest rectangle round the leaves."""
    rows, cols = {row for row, _ in route}, {col for _, col in route}
    return (max(rows) - min(rows) + 1) * (max(cols) - min(cols) + 1)


def any_facing(route: Route, rng: StableRandom) -> Direction:
    """A facing that allows the first jump."""
    behind = heading(route[1], route[0]) if len(route) > 1 else None
    return rng.pick([direction for direction in DIRECTIONS if direction != behind])


def drafting(route: Route, facing: Direction, spec: BoardSpec) -> Task[Draft]:
    """The facing is used only if the start is fixed."""
    rows = [bytearray(WATER.encode() * spec.width) for _ in range(spec.height)]
    rows[route[0][0]][route[0][1]] = ord(LEAF)
    moves: list[Direction] = []
    for batch in batches(pairwise(route), LEAVES_PER_YIELD):
        if moves:
            yield WORKING
        for leaf, landing in batch:
            rows[landing[0]][landing[1]] = ord(LEAF)
            moves.append(heading(leaf, landing))
    board = Board("frog", tuple(row.decode() for row in rows))
    if spec.fixed_start:
        board = with_marks(board, {route[0]: facing})
    return Draft(board, Walk(route[0], "".join(moves)))
