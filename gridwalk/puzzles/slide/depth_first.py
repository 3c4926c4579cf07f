"""Depth-first search for Full Board: cell by cell.

A slide is abandoned as soon as it breaks one of three rules, argued in docs/solvers.md.

Dead ends: a cell left with one free neighbour must be the last, so there can be only one.
Colours: the start decides the checkerboard colour of that last cell.
Connectivity: by Euler's formula, each new contact of the trail with an obstacle either joins a
hole to the trail or splits the free cells. So the trail may meet each group of walls only once,
and never itself.
"""

from collections.abc import Iterable, Iterator
from itertools import chain

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.puzzles.slide.parts import search_parts
from gridwalk.task import WORKING, Progress, Task

WORK_PER_YIELD = 3000  # in cells crossed
SLIDE_WORK = 3  # a slide costs as much as crossing so many cells
START_WORK = 30
WALLS_PER_YIELD = 1024
BYTES_PER_INDEX = 24
BYTES_PER_CELL = 80
TRAIL_GROUP = 0  # the group of every free cell, which counts as met
NO_END = 0

# A move yet to try: the lengths of the path and of the list of met groups to go back to,
# the step, the forced last cell, and the number of moves that this one brings the walk to.
Branch = tuple[int, int, int, Index, int]


def search(board: Board, query: Query) -> Search:
    """For a connected board of two cells or more."""
    grid = Grid(board)
    query.memory.claim("search", BYTES_PER_INDEX * len(grid.free) + BYTES_PER_CELL * grid.size)
    groups = yield from _wall_groups(grid)
    yield from _DepthFirst(grid, groups).run(query)
    return None


def _wall_groups(grid: Grid) -> Task[list[int]]:
    """For each wall, the number of its group, from 1. Walls join diagonally too."""
    stride, length = grid.stride, len(grid.free)
    around = (1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride)
    groups = [TRAIL_GROUP] * length
    # The margin takes the steps that leave the array at either end.
    done = bytearray(grid.free) + b"\1" * (stride + 1)
    group = labelled = 0
    seed = done.find(0)
    while seed >= 0:
        group += 1
        done[seed] = 1
        stack = [seed]
        while stack:
            wall = stack.pop()
            groups[wall] = group
            for step in around:
                if not done[wall + step]:
                    done[wall + step] = 1
                    stack.append(wall + step)
            labelled += 1
            if not labelled % WALLS_PER_YIELD:
                yield WORKING
        seed = done.find(0, seed)
    return groups


class _DepthFirst:
    def __init__(self, grid: Grid, groups: list[int]) -> None:
        self.grid = grid
        self.groups = groups
        self.free = list(grid.free)  # a list is quicker to index than bytes
        self.is_met = [True] + [False] * max(groups)
        self.met: list[int] = []
        self.path: list[Index] = []
        self.dead_ends = list(grid.with_neighbours(1))
        self.work = 0

    def run(self, query: Query) -> Search:
        starts, number = self._starts()
        parts = ((frozenset([(start, start)]), self._search_from(start, query)) for start in starts)
        return search_parts(self.grid, parts, number)

    def _search_from(self, start: Index, query: Query) -> Iterator[Progress | Walk]:
        yield from self._explore(self._begin(start), query)
        self._rewind(0, 0)
        self.work += START_WORK
        if self.work >= WORK_PER_YIELD:
            self.work = 0
            yield WORKING

    def _starts(self) -> tuple[Iterable[Index], int]:
        """And how many they are. Cells with few neighbours are the likeliest."""
        if self.grid.start:
            return [self.grid.start], 1
        if len(self.dead_ends) == 2:
            return self.dead_ends, 2
        return chain.from_iterable(map(self.grid.with_neighbours, (1, 2, 3, 4))), self.grid.size

    def _rewind(self, path_length: int, met_length: int) -> None:
        while len(self.path) > path_length:
            self.free[self.path.pop()] = 1
        while len(self.met) > met_length:
            self.is_met[self.met.pop()] = False

    def _begin(self, start: Index) -> list[Branch]:
        """Put the ball on its start, and list the first moves that keep the three rules."""
        grid, free = self.grid, self.free
        free[start] = 0
        self.path.append(start)
        if not grid.may_start(start) or not self._meet_walls_around(start):
            return []
        exits = [start + step for step in grid.steps if free[start + step]]
        narrow = {cell for cell in exits if sum(free[cell + step] for step in grid.steps) < 2}
        branches = []
        for first in reversed(exits):
            ends = narrow.union(self.dead_ends) - {start, first}
            if len(ends) < 2 and all(end & 1 == grid.end_colour(start) for end in ends):
                branches.append((1, len(self.met), first - start, max(ends, default=NO_END), 1))
        return branches

    def _meet_walls_around(self, start: Index) -> bool:
        """False if the start meets one group on two sides, and so splits the board."""
        free, steps = self.free, self.grid.steps
        for step, next_step in zip(steps, steps[1:] + steps[:1], strict=True):
            if free[start + step]:  # going clockwise, the next wall begins a contact
                beyond = (start + step + next_step, start + next_step)
                if wall := next((cell for cell in beyond if not free[cell]), None):
                    if self.is_met[self.groups[wall]]:
                        return False
                    self.is_met[self.groups[wall]] = True
                    self.met.append(self.groups[wall])
        return True

    def _explore(self, branches: list[Branch], query: Query) -> Iterator[Progress | Walk]:
        # One loop with both sides of the slide written out: it is where all the time goes.
        free, groups, is_met, met, path = self.free, self.groups, self.is_met, self.met, self.path
        size, across = self.grid.size, self.grid.stride + 1
        end_colour = self.grid.end_colour(path[0])
        work = self.work
        while branches:
            path_length, met_length, step, end, moves = branches.pop()
            self._rewind(path_length, met_length)
            ball = path[-1]
            while moves <= query.max_moves:
                if work >= WORK_PER_YIELD:
                    work = 0
                    yield WORKING
                    continue
                side = across - abs(step)
                left_behind, right_behind = free[ball + side], free[ball - side]
                ball += step
                left, right = free[ball + side], free[ball - side]
                free[ball] = 0
                path.append(ball)
                work += SLIDE_WORK
                while free[ahead := ball + step]:
                    left_ahead, right_ahead = free[ahead + side], free[ahead - side]
                    if left:
                        if not left_ahead:
                            if is_met[group := groups[ahead + side]]:
                                break
                            is_met[group] = True
                            met.append(group)
                        if left_behind + left_ahead + free[ball + side + side] < 2:
                            if end or (ball + 1) & 1 != end_colour:
                                break
                            end = ball + side
                    if right:
                        if not right_ahead:
                            if is_met[group := groups[ahead - side]]:
                                break
                            is_met[group] = True
                            met.append(group)
                        if right_behind + right_ahead + free[ball - side - side] < 2:
                            if end or (ball + 1) & 1 != end_colour:
                                break
                            end = ball - side
                    left_behind, right_behind = left, right
                    left, right = left_ahead, right_ahead
                    ball = ahead
                    free[ball] = 0
                    path.append(ball)
                    work += 1
                else:  # the slide kept the rules to its end
                    moves += 1
                    if left != right:
                        step = side if left else -side
                        continue
                    if left and not is_met[group := groups[ahead]]:
                        is_met[group] = True
                        met.append(group)
                        for taken, spurned_behind in ((-side, left_behind), (side, right_behind)):
                            spurned = ball - taken
                            if spurned_behind + free[spurned + step] + free[spurned - taken] >= 2:
                                branches.append((len(path), len(met), taken, end, moves))
                            elif not end and spurned & 1 == end_colour:
                                branches.append((len(path), len(met), taken, spurned, moves))
                    elif len(path) == size:
                        work += size // 4
                        yield (yield from self.grid.walking(path))
                break
        self.work = work
