"""A walk that reaches every part of the board. Detours are local, so they cannot do that alone.

Take a walk on a smaller grid, and put its rows and columns two or three apart. No two strands then
touch, so every turn has a wall ahead. The smaller walk is made likewise, down to a straight line.
"""

from collections.abc import Iterable, Iterator
from math import ceil

from gridwalk.board import Cell
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.puzzles.slide.generate.editable import EditableWalk, End
from gridwalk.puzzles.slide.generate.growth import grow, quietly
from gridwalk.task import WORKING, Task, batches

SMALLER_OPENNESS = 0.72
CELLS_PER_YIELD = 1024


def skeleton(height: int, width: int, rng: StableRandom) -> Task[EditableWalk]:
    """It calls itself on sides of half the length or less, so a dozen times at most."""
    corners: Iterable[Cell]
    if min(height, width) == 1:
        corners = rng.shuffled([(0, 0), (height - 1, width - 1)])
    else:
        rows, cols = _spaced(height, rng), _spaced(width, rng)
        smaller = yield from skeleton(len(rows), len(cols), rng)
        yield from quietly(grow(smaller, ceil(SMALLER_OPENNESS * smaller.grid.size), rng))
        path = yield from smaller.path()
        corners = ((rows[row], cols[col]) for row, col in map(smaller.grid.cell, path))
    walk = EditableWalk(height, width)
    for batch in batches(_joined(iter(corners)), CELLS_PER_YIELD):
        yield WORKING
        for cell in batch:
            walk.extend(End.LAST, walk.grid.index(cell))
    return walk


def _spaced(length: int, rng: StableRandom) -> list[int]:
    """Positions along a side, two or three apart."""
    positions = [rng.below(2)]
    while positions[-1] + 2 < length:
        positions.append(min(positions[-1] + 2 + rng.below(2), length - 1))
    return positions


def _joined(corners: Iterator[Cell]) -> Iterator[Cell]:
    """The cells on the straight lines from each corner to the next."""
    row, col = next(corners)
    yield row, col
    for next_row, next_col in corners:
        down, right = _sign(next_row - row), _sign(next_col - col)
        while (row, col) != (next_row, next_col):
            row, col = row + down, col + right
            yield row, col


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
