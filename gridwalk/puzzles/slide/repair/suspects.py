"""The single changes that leave a Full Board with balanced colours and few enough dead ends."""

from gridwalk.board import Board
from gridwalk.puzzles.common.repairer import BYTES_PER_SUSPECT, Suspect, ends_forced, ends_to_spare
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, Memory, Task, batches

CELLS_PER_YIELD = 512
MOST_ENDS_FREED = 4  # by one change: one at each neighbour


def suspects(board: Board, memory: Memory) -> Task[list[Suspect]]:
    grid = Grid(board)
    forced = 2 * grid.count_with_neighbours(0) + grid.count_with_neighbours(1)
    if grid.start:
        forced -= ends_forced(_degree(grid, grid.start))
    allowed = ends_to_spare(board)
    found: list[Suspect] = []
    if forced > allowed + MOST_ENDS_FREED:
        return found
    cells = ((row, col) for row in range(board.height) for col in range(board.width))
    for batch in batches(cells, CELLS_PER_YIELD):
        for cell in batch:
            index = grid.index(cell)
            gain = -1 if grid.free[index] else 1
            imbalance = grid.colour_counts[index & 1] + gain - grid.colour_counts[~index & 1]
            if index == grid.start or abs(imbalance) > 1:
                continue
            if (ends := forced + _more_ends_forced(grid, index, gain)) <= allowed:
                found.append(Suspect(cell, ends, gain * _degree(grid, index)))
        memory.claim("suspects", BYTES_PER_SUSPECT * len(found))
        yield WORKING
    return found


def _more_ends_forced(grid: Grid, index: Index, gain: int) -> int:
    """When the cell is opened (a gain of 1) or walled up (-1)."""
    more = gain * ends_forced(_degree(grid, index))
    for step in grid.steps:
        if grid.free[index + step] and index + step != grid.start:
            degree = _degree(grid, index + step)
            more += ends_forced(degree + gain) - ends_forced(degree)
    return more


def _degree(grid: Grid, index: Index) -> int:
    free = grid.free
    return free[index + 1] + free[index - 1] + free[index + grid.stride] + free[index - grid.stride]
