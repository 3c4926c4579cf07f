"""Simple reasons why a Full Board has no solution."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import count, islice

from gridwalk.board import Board, place
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.result import EMPTY, Reason, quantity
from gridwalk.task import WORKING, Memory, Task, batches

CELLS_PER_YIELD = 4096
BYTES_PER_INDEX = 16  # for the grids and the replay of a walk
BYTES_PER_CELL = 50  # for the cells that a reason names


def simple_reason(board: Board, memory: Memory) -> Task[Reason | None]:
    grid = Grid(board)
    if grid.size == 0:
        return EMPTY
    memory.claim("board", BYTES_PER_INDEX * len(grid.free) + BYTES_PER_CELL * grid.size)
    reason = (
        (yield from _split(grid))
        or (yield from _too_many_dead_ends(grid))
        or (yield from _unequal_colours(grid))
        or (yield from _end_of_wrong_colour(grid))
    )
    if not reason:
        memory.claim("board", BYTES_PER_INDEX * len(grid.free))
    return reason


def _reason(kind: str, grid: Grid, indices: Iterable[Index], message: str) -> Task[Reason]:
    """`message` may name the `{first}` of the cells and their `{count}`."""
    cells = []
    for batch in batches(map(grid.cell, indices), CELLS_PER_YIELD):
        cells += batch
        yield WORKING
    return Reason(kind, tuple(cells), message.format(first=place(cells[0]), count=f"{len(cells):,}"))


def _split(grid: Grid) -> Task[Reason | None]:
    unseen = bytearray(grid.free)
    first = yield from flood(grid, unseen, grid.start or unseen.find(1))
    if len(first) == grid.size:
        return None
    second = yield from flood(grid, unseen, unseen.find(1))
    smaller = min(second, first, key=len)
    message = f"The board is split: walls cut off {quantity(len(smaller), 'cell')} at {{first}}."
    return (yield from _reason("split", grid, sorted(smaller), message))


def flood(grid: Grid, unseen: bytearray, seed: Index) -> Task[Sequence[Index]]:
    """The region round the seed, which is struck from `unseen`."""
    stride = grid.stride
    region = array("I", [seed])
    unseen[seed] = 0
    reached = iter(region)
    for done in count(CELLS_PER_YIELD, CELLS_PER_YIELD):
        for index in islice(reached, CELLS_PER_YIELD):
            for neighbour in (index + 1, index - 1, index + stride, index - stride):
                if unseen[neighbour]:
                    unseen[neighbour] = 0
                    region.append(neighbour)
        if done >= len(region):
            break
        yield WORKING
    return region


def _dead_ends(grid: Grid) -> Iterable[Index]:
    return (index for index in grid.with_neighbours(1) if index != grid.start)


def _too_many_dead_ends(grid: Grid) -> Task[Reason | None]:
    allowed = 1 if grid.start else 2
    if len(list(islice(_dead_ends(grid), allowed + 1))) <= allowed:
        return None
    rule = "the ball can finish in only one" if grid.start else "a walk has only two ends"
    message = f"There are {{count}} dead ends, and {rule}."
    return (yield from _reason("dead_ends", grid, _dead_ends(grid), message))


def _unequal_colours(grid: Grid) -> Task[Reason | None]:
    fewer, more = sorted(grid.colour_counts)
    if more - fewer < 2:
        return None
    colour = grid.colour_counts.index(more)
    indices = (index for index in range(colour, len(grid.free), 2) if grid.free[index])
    message = (
        f"Coloured as a checkerboard, the board has {more:,} cells of one colour and {fewer:,} of the other. "
        "A walk alternates colours, so they can differ by one at most."
    )
    return (yield from _reason("colours", grid, indices, message))


def _end_of_wrong_colour(grid: Grid) -> Task[Reason | None]:
    lead = "A walk alternates checkerboard colours, so "
    ends = list(_dead_ends(grid))
    if grid.start and not grid.may_start(grid.start):
        message = lead + "it must start on the commoner one, and the start is on the other."
        return (yield from _reason("start_colour", grid, [grid.start], message))
    if grid.start:
        wrong = [end for end in ends if end & 1 != grid.end_colour(grid.start)]
        message = lead + "from this start it cannot finish in the dead end at {first}."
    elif grid.size % 2:
        wrong = [end for end in ends if not grid.may_start(end)]
        message = lead + "it starts and ends on the commoner one. The dead end at {first} is on the other."
    else:
        wrong = ends if len(ends) == 2 and ends[0] & 1 == ends[1] & 1 else []
        message = lead + "here its two ends differ in colour. Both dead ends have the same colour."
    return (yield from _reason("dead_end_colour", grid, wrong, message)) if wrong else None
