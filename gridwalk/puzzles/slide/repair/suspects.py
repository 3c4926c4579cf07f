"""The slips without which a Full Board has balanced colours and few enough dead ends."""

from collections.abc import Iterable, Sequence
from itertools import chain, product

from gridwalk.board import Board, Cell
from gridwalk.puzzles.common.repairer import (
    BYTES_PER_SUSPECT,
    Suspect,
    ends_forced,
    ends_to_spare,
    neighbours_that_differ,
)
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.rules import WALL
from gridwalk.task import WORKING, Memory, Task, batches

SLIPS_PER_YIELD = 256
MOST_ENDS_FREED = 4  # by one change: one at each neighbour


def suspects(board: Board, with_moves: bool, memory: Memory) -> Task[list[Suspect]]:
    grid = Grid(board)
    free = bytearray(grid.free)

    def degree(index: Index) -> int:
        return free[index + 1] + free[index - 1] + free[index + grid.stride] + free[index - grid.stride]

    def ends_at(indices: Iterable[Index]) -> int:
        return sum([ends_forced(degree(index)) for index in indices if free[index] and index != grid.start])

    def flip(indices: list[Index]) -> None:
        for index in indices:
            free[index] ^= 1

    forced, allowed = ends_at(chain(*map(grid.with_neighbours, (0, 1)))), ends_to_spare(board)
    found: list[Suspect] = []
    if forced > allowed + MOST_ENDS_FREED * (1 + with_moves):
        return found
    slips: Iterable[Sequence[Cell]] = zip(product(range(board.height), range(board.width)))
    if with_moves:
        slips = chain(slips, neighbours_that_differ(board, WALL))
    surplus = grid.colour_counts[0] - grid.colour_counts[1]
    for batch in batches(slips, SLIPS_PER_YIELD):
        for cells in batch:
            indices = list(map(grid.index, cells))
            gain = sum([1 if free[index] == index & 1 else -1 for index in indices])
            if grid.start in indices or abs(surplus + gain) > 1:
                continue
            touched = {index + step for index in indices for step in (0, *grid.steps)}
            before = ends_at(touched)
            flip(indices)
            if (ends := forced - before + ends_at(touched)) <= allowed:
                freedom = sum(degree(index) if free[index] else -degree(index) for index in indices)
                found.append(Suspect(frozenset(cells), ends, freedom))
            flip(indices)
        memory.claim("suspects", BYTES_PER_SUSPECT * len(found))
        yield WORKING
    return found
