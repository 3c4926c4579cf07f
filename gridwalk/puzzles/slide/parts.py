"""A search made of parts, one after another: how far it has got, and which parts symmetry saves."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from gridwalk.board import Walk
from gridwalk.puzzles.common.query import Search
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import Progress

# Tells the parts of a search apart, by pairs of cells. Where the pairs of one part are the images of
# another's, in a turn or a reflection of the board, its solutions must be their images too.
Mark = frozenset[tuple[Index, Index]]
Part = tuple[Mark, Iterable[Progress | Walk]]


class Symmetry(NamedTuple):
    """Where the top left cell goes, and the steps that right and down become."""

    corner: Index
    right: int
    down: int


def search_parts(grid: Grid, parts: Iterable[Part], number: int) -> Search:
    """If a part has no solution, or none that is short enough, neither have its images."""
    symmetries = list(_symmetries(grid))
    saved: set[Mark] = set()
    for tried, (mark, events) in enumerate(parts):
        if mark in saved:
            saved.remove(mark)
            continue
        # The part in hand counts as half done.
        working, is_barren = Progress(done=min(tried + len(saved) + 0.5, number - 0.5) / number), True
        for event in events:
            is_barren &= not isinstance(event, Walk)
            yield event if isinstance(event, Walk) else working
        if is_barren:
            saved |= {_image(grid, mark, symmetry) for symmetry in symmetries} - {mark}
    return None


def _symmetries(grid: Grid) -> Iterator[Symmetry]:
    """Those that keep the walls and a fixed start in place, besides doing nothing."""
    height, width, stride = grid.height, grid.width, grid.stride
    for row, col in product((0, height - 1), (0, width - 1)):
        across, along = -1 if col else 1, -stride if row else stride
        for right, down in [(across, along), (along, across)][: 1 + (height == width)]:
            symmetry = Symmetry(grid.index((row, col)), right, down)
            if (right, down) != (1, stride) and _keeps_board(grid, symmetry):
                yield symmetry


def _keeps_board(grid: Grid, symmetry: Symmetry) -> bool:
    if grid.start and _moved(grid, grid.start, symmetry) != grid.start:
        return False
    corner, right, down = symmetry
    for row in range(grid.height):
        first, image = grid.index((row, 0)), corner + row * down
        if grid.free[first : first + grid.width] != grid.free[image : image + grid.width * right : right]:
            return False
    return True


def _moved(grid: Grid, index: Index, symmetry: Symmetry) -> Index:
    row, col = grid.cell(index)
    return symmetry.corner + row * symmetry.down + col * symmetry.right


def _image(grid: Grid, mark: Mark, symmetry: Symmetry) -> Mark:
    return frozenset((_moved(grid, one, symmetry), _moved(grid, other, symmetry)) for one, other in mark)
