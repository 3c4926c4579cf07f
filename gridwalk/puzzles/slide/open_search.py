"""Depth-first search with the free cells as one integer: the engine for boards with long slides.

It keeps the three rules of `depth_first`, but asks them of the whole board at once, and only at forks.

Walks that differ only in the length of their first slide mostly fail alike, so they are searched together.
The cells between their starts are unsure: trail for some, and free for the others. The walks part ways
when the ball needs to know which.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.parts import search_parts
from gridwalk.task import WORKING, Progress

Bits = int  # a set of indices, one bit to each

WORK_PER_YIELD = 1000  # in slides on a small board
BITS_PER_WORK = 4000
FORK_WORK = 4
MOST_TABULATED = 2500  # indices; the tables grow with the square of this
BYTES_PER_INDEX = 400  # besides the sets
SETS_PER_INDEX = 6  # in the tables
WORKING_SETS = 40
SETS_PER_BRANCH = 3

_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Opening(NamedTuple):
    """The first slide of some walks, which start in a line and stop at one cell."""

    starts: Bits
    step: int
    stop: Index
    trail: Bits  # of the shortest
    unsure: Bits  # what the longest adds
    ends: Bits  # the indices whose colour lets one of the walks end there


# A slide yet to try: the opening, the free cells with the unsure ones, the walls that the trail had not met
# at the last fork and their number of groups, the moves so far, the ball, and the step.
Branch = tuple[Opening, Bits, Bits, int, str, Index, int]


def search(board: Board, query: Query) -> Search:
    """For a connected board of two cells or more."""
    grid = Grid(board)
    query.memory.claim("search", bytes_needed(grid))
    return (yield from _OpenSearch(grid).run(query))


def bytes_needed(grid: Grid) -> int:
    length = len(grid.free)
    if length > MOST_TABULATED:
        return WORKING_SETS * length // 8
    return length * (BYTES_PER_INDEX + SETS_PER_INDEX * length // 8)


class Table(Protocol):
    def __getitem__(self, index: Index, /) -> Bits: ...


class _Formula(dict[Index, Bits]):
    """A table that stores nothing."""

    def __init__(self, entry: Callable[[Index], Bits]) -> None:
        self.entry = entry

    def __missing__(self, index: Index) -> Bits:
        return self.entry(index)


@lru_cache(maxsize=1)  # a repair or a generator asks about many boards of one size
def _tables(stride: int, length: int) -> tuple[Table, dict[int, Table]]:
    """Each index as a set, and by step, the indices that lie that way from it."""

    def table(entry: Callable[[Index], Bits]) -> Table:
        return list(map(entry, range(length))) if length <= MOST_TABULATED else _Formula(entry)

    everything = (1 << length) - 1
    column = int("1".rjust(stride, "0") * (length // stride + 1), 2)
    top = column.bit_length() - 1
    return table(lambda index: 1 << index), {
        1: table(lambda index: everything >> index + 1 << index + 1),
        stride: table(lambda index: column << index + stride & everything),
        -1: table(lambda index: (1 << index) - 1),
        -stride: table(lambda index: column >> top + stride - index),
    }


def _first(cells: Bits, step: int) -> Index:
    """The first of the cells to be met by going this way."""
    return (cells & -cells if step > 0 else cells).bit_length() - 1


class _OpenSearch:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = grid.stride
        self.bits, self.rays = _tables(grid.stride, len(grid.free))
        self.letters = dict(zip(grid.steps, "RDLU", strict=True))
        everything = (1 << len(grid.free)) - 1
        self.cells = int(grid.free[::-1].translate(_DIGITS), 2)
        self.walls = everything ^ self.cells
        even = int("01" * len(grid.free), 2) & everything
        self.colours = (even, everything ^ even)
        self.end_colours = [self.colours[grid.end_colour(colour)] for colour in (0, 1)]
        self.groups: dict[Index, Bits] = {}  # of the walls that have been touched
        self.work = 0
        self.work_per_yield = 1 + WORK_PER_YIELD // (1 + len(grid.free) // BITS_PER_WORK)

    def run(self, query: Query) -> Search:
        parts = (
            (frozenset([(first[0].stop - first[0].step, first[0].stop)]), self._explore([first], query))
            for first in self._first_slides()
        )
        return search_parts(self.grid, parts, self._count_lines())

    def _count_lines(self) -> int:
        """About how many first slides there are."""
        runs = ((self.cells & ~(self.cells >> step)).bit_count() for step in (1, self.stride))
        return 4 if self.grid.start else 2 * sum(runs)

    def _explore(self, branches: list[Branch], query: Query) -> Iterator[Progress | Walk]:
        # One loop, with the slide written out: it is where all the time goes.
        bits, rays, letters, across = self.bits, self.rays, self.letters, self.stride + 1
        work = self.work
        while branches:
            if work >= self.work_per_yield:
                work = 0
                sets = SETS_PER_BRANCH * len(branches) + len(self.groups)
                query.memory.claim("branches", sets * len(self.grid.free) // 8)
                yield WORKING
            opening, free, unmet, groups, moves, ball, step = branches.pop()
            unsure = opening.unsure
            work += FORK_WORK
            while len(moves) < query.max_moves:
                work += 1
                ray = rays[step]
                ahead = ray[ball]
                blocked = ahead ^ ahead & free
                if step > 0:
                    stop, side = (blocked ^ blocked - 1).bit_length() - 1 - step, across - step
                else:
                    stop, side = blocked.bit_length() - 1 - step, across + step
                swept = ahead ^ ray[stop]
                left, right = free & bits[stop + side], free & bits[stop - side]
                if unsure and (needed := unsure & swept or unsure & left or unsure & right):
                    branch = opening, free, unmet, groups, moves, ball, step
                    branches += self._parted(branch, _first(needed, step))
                    break
                free, moves, ball = free ^ swept, moves + letters[step], stop
                if left and right:
                    branches += self._fork((opening, free, unmet, groups, moves, ball, side))
                    break
                if not (left or right):
                    if free == unsure:  # the longest opening leaves no cell
                        yield Walk(self.grid.cell(_first(opening.starts, opening.step)), moves)
                    break
                step = side if left else -side
        self.work = work

    def _first_slides(self) -> Iterator[Branch]:
        """One for each line and way, with the ball one step short of its stop."""
        grid, cells = self.grid, self.cells
        starts = self.bits[grid.start] if grid.start else cells
        starts &= sum(indices for colour, indices in enumerate(self.colours) if grid.may_start(colour))
        groups = 2 - self._euler_number(cells)  # the holes and the border
        for step, ray in self.rays.items():
            rest = starts & (cells >> step if step > 0 else cells << -step)
            while rest:
                start = _first(rest, step)
                stop = _first(ray[start] & self.walls, step) - step
                opening = self._opening(rest & (ray[start - step] ^ ray[stop]), step, stop)
                rest ^= opening.starts
                yield (
                    opening,
                    cells ^ opening.trail ^ self.bits[stop],
                    self.walls,
                    groups,
                    "",
                    stop - step,
                    step,
                )

    def _opening(self, starts: Bits, step: int, stop: Index) -> Opening:
        behind = self.rays[-step]
        nearest, furthest = _first(starts, -step), _first(starts, step)
        (even, odd), (after_even, after_odd) = self.colours, self.end_colours
        ends = (starts & even and after_even) | (starts & odd and after_odd)
        trail = behind[stop + step] ^ behind[nearest]
        return Opening(starts, step, stop, trail, behind[nearest] ^ behind[furthest], ends)

    def _parted(self, branch: Branch, unsure: Index) -> Iterator[Branch]:
        """The branch twice: for the walks that leave this cell free, and for those that have it as trail."""
        opening, free = branch[:2]
        ahead = opening.starts & self.rays[opening.step][unsure]
        for starts in (ahead, opening.starts ^ ahead):
            part = self._opening(starts, opening.step, opening.stop)
            yield part, free ^ part.trail ^ opening.trail, *branch[2:]

    def _fork(self, branch: Branch) -> list[Branch]:
        """Of this slide and the opposite one, those that keep the three rules."""
        opening, free, unmet, groups, moves, ball, side = branch
        touched = self._around(self.cells ^ free) & unmet
        while touched:
            wall = touched.bit_length() - 1
            unmet ^= self.groups.get(wall) or self._group(wall)
            touched &= unmet
            groups -= 1
        pieces = self._euler_number(free) + groups
        if pieces > 1 + self._is_a_piece(opening.unsure, free):
            return []
        dead_ends = free & ~(self._passable(free) | opening.unsure)
        return [
            (opening, free, unmet, groups, moves, ball, step)
            for step in (-side, side)
            if not (ends := dead_ends & ~self.bits[ball + step])
            or (ends & opening.ends and ends.bit_count() == 1)
        ]

    def _is_a_piece(self, line: Bits, free: Bits) -> bool:
        rest = free ^ line
        return bool(line) and not (line << 1 | line >> 1 | line << self.stride | line >> self.stride) & rest

    def _passable(self, free: Bits) -> Bits:
        """The indices with two free neighbours or more."""
        right, left, down, up = free >> 1, free << 1, free >> self.stride, free << self.stride
        return right & left | down & up | (right | left) & (down | up)

    def _euler_number(self, free: Bits) -> int:
        """The pieces less their holes: the runs of cells in rows, less the places where two runs touch."""
        touching = free & free >> self.stride
        return (free & ~(free >> 1)).bit_count() - (touching & ~(touching >> 1)).bit_count()

    def _around(self, cells: Bits) -> Bits:
        """With all that touch them, if only at a corner."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride

    def _group(self, wall: Index) -> Bits:
        group = next((known for known in self.groups.values() if known & self.bits[wall]), self.bits[wall])
        while (grown := self._around(group) & self.walls) != group:
            group = grown
        self.groups[wall] = group
        return group
