"""A quick verdict on a mid-sized board that probably has no solution.

The ordinary schedule lets the depth-first search go first, which finds solutions sooner. Deduction
refutes such a board several times sooner, and a repair may have hundreds to refute.
"""

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query
from gridwalk.puzzles.slide.grid import Grid
from gridwalk.puzzles.slide.reasons import simple_reason
from gridwalk.puzzles.slide.schedule import OPEN
from gridwalk.task import Memory, Progress, Task, within

MIN_CELLS = 250  # below this the search is as quick
YIELDS = 100
CELLS_PER_YIELD = 10


def screening(board: Board, memory: Memory) -> Task[bool | None]:
    grid = Grid(board)
    if grid.size < MIN_CELLS or grid.count_with_neighbours(4) >= OPEN * grid.size:
        return None
    memory.claimant = grid
    try:
        return (yield from within(_deducing(board, memory), YIELDS + grid.size // CELLS_PER_YIELD))
    finally:
        memory.claimant = None
        memory.release(grid)


def _deducing(board: Board, memory: Memory) -> Task[bool]:
    from gridwalk.puzzles.slide.deduce import engine  # only now: small boards never need it

    if (yield from simple_reason(board, memory)):
        return False
    for event in engine.search(board, Query(memory)):
        if isinstance(event, Walk):
            return True
        if isinstance(event, Progress):
            yield event
    return False
