"""The slips without which a pond may have few enough dead ends."""

from bisect import bisect_left
from collections.abc import Iterator

from gridwalk.board import Board, Cell
from gridwalk.puzzles.common.repairer import (
    BYTES_PER_SUSPECT,
    Suspect,
    ends_forced,
    ends_to_spare,
    neighbours_that_differ,
)
from gridwalk.puzzles.frog.pond import Leaf, Pond, survey
from gridwalk.puzzles.frog.rules import WATER
from gridwalk.task import WORKING, Memory, Task, batches

CELLS_PER_YIELD = 256
MOST_ENDS_FREED = 2  # by one change: one in its row and one in its column, or its own two


def suspects(board: Board, with_moves: bool, memory: Memory) -> Task[list[Suspect]]:
    pond = yield from survey(board, memory)
    forced = 2 * pond.sight.count(0) + pond.sight.count(1)
    if pond.start is not None:
        forced -= ends_forced(pond.sight[pond.start])
    allowed = ends_to_spare(board)
    found: list[Suspect] = []
    if with_moves and forced <= allowed + 2 * MOST_ENDS_FREED:
        for pairs in batches(neighbours_that_differ(board, WATER), CELLS_PER_YIELD):
            found += [Suspect(frozenset(pair)) for pair in pairs]
            memory.claim("suspects", BYTES_PER_SUSPECT * len(found))
            yield WORKING
    if forced > allowed + MOST_ENDS_FREED:
        return found
    rows: list[list[Leaf]] = [[] for _ in range(board.height)]
    cols: list[list[Leaf]] = [[] for _ in range(board.width)]
    for leaves in batches(enumerate(pond.cells), 16 * CELLS_PER_YIELD):
        for leaf, (row, col) in leaves:
            rows[row].append(leaf)
            cols[col].append(leaf)
        yield WORKING
    cells = ((row, col) for row in range(board.height) for col in range(board.width))
    for batch in batches(cells, CELLS_PER_YIELD):
        for row, col in batch:
            gain = 1 if board.rows[row][col] == WATER else -1
            lines = rows[row], cols[col]
            ends = forced + _more_ends_forced(pond, (row, col), lines, gain)
            if ends <= allowed and (row, col) != board.start:
                found.append(Suspect(frozenset([(row, col)]), ends, gain * sum(map(len, lines))))
        memory.claim("suspects", BYTES_PER_SUSPECT * len(found))
        yield WORKING
    return found


def _more_ends_forced(pond: Pond, cell: Cell, lines: tuple[list[Leaf], list[Leaf]], gain: int) -> int:
    """When a leaf is added (a gain of 1) or removed (-1). Only at the end of a line does another notice."""
    more = sight = 0
    for line in lines:
        seen = list(_seen_from(pond, cell, line))
        sight += len(seen)
        if len(seen) == 1 and seen[0] != pond.start:
            more += ends_forced(pond.sight[seen[0]] + gain) - ends_forced(pond.sight[seen[0]])
    return more + gain * ends_forced(sight)


def _seen_from(pond: Pond, cell: Cell, line: list[Leaf]) -> Iterator[Leaf]:
    rank = bisect_left(line, cell, key=pond.cells.__getitem__)
    if rank:
        yield line[rank - 1]
    if rank < len(line) and pond.cells[line[rank]] == cell:
        rank += 1
    yield from line[rank : rank + 1]
