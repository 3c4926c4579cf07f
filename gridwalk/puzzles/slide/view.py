"""What a person sees on a partly played Full Board. A mask has a bit for each index of the grid."""

from collections.abc import Iterable

from gridwalk.board import Cell
from gridwalk.puzzles.common.position import Marks
from gridwalk.puzzles.slide.grid import Grid, Index
from gridwalk.task import WORKING, batches

HORIZON = 20  # rooms are seen within so many rows and columns of the ball
CELLS_PER_YIELD = 2048
_DIGITS = bytes.maketrans(b"\0\1", b"01")


Room = list[Index]  # cells that can be reached only through one other, the door


class View:
    def __init__(self, grid: Grid, free: bytearray, at: Index, holes: int, even: int) -> None:
        self.grid, self.free, self.at, self.holes = grid, bytes(free), at, holes
        self.left = left = int(free.translate(_DIGITS)[::-1], 2)
        self.size = left.bit_count()
        self.even = even
        self.last_colour = even << ((at + self.size) & 1)  # the cells on which the walk could finish
        two, three = self.beside_two_and_three(left | 1 << at)
        self.dead_ends = left & ~two
        self.narrow = left & ~three  # dead ends and corridors
        self._rooms: list[Room] | None = None

    def beside_two_and_three(self, mask: int) -> tuple[int, int]:
        """The cells with at least two neighbours in the mask, and those with at least three."""
        stride = self.grid.stride
        right, left, down, up = mask >> 1, mask << 1, mask >> stride, mask << stride
        across, upright, any_across, any_upright = right & left, down & up, right | left, down | up
        return across | upright | any_across & any_upright, across & any_upright | upright & any_across

    def pieces(self) -> int:
        """By Euler's formula, which needs no flood."""
        left, stride = self.left, self.grid.stride
        pairs = left & left >> 1
        links = pairs.bit_count() + (left & left >> stride).bit_count()
        return self.size - links + (pairs & pairs >> stride).bit_count() + self.holes

    def rooms(self) -> list[Room]:
        """Those that hold no smaller room. The ball's own cell is not a door."""
        if self._rooms is None:
            self._rooms = self._find_rooms()
        return self._rooms

    def _find_rooms(self) -> list[Room]:
        """Depth first from the ball: a branch that touches nothing older than its parent is a room."""
        at, free, steps = self.at, self.free, self.grid.steps
        near = self.grid.square(at, HORIZON) if self.grid.longest_side > HORIZON + 1 else free
        order, age = [at], {at: 0}
        rooms: list[Room] = []
        last_room = 0
        stack = []
        index, oldest, untried = at, 0, iter(steps)
        while True:
            for step in untried:
                neighbour = index + step
                if neighbour in age:
                    if age[neighbour] < oldest:
                        oldest = age[neighbour]
                elif free[neighbour]:
                    if near[neighbour]:
                        stack.append((index, oldest, untried))
                        age[neighbour] = oldest = len(order)
                        order.append(neighbour)
                        index, untried = neighbour, iter(steps)
                        break
                    oldest = 0  # beyond the horizon there may be another way in
            else:
                if not stack:
                    return rooms
                first, touched = age[index], oldest
                index, oldest, untried = stack.pop()
                if touched < oldest:
                    oldest = touched
                elif touched >= age[index] > 0 and last_room < first:
                    rooms.append(order[first:])
                    last_room = first

    def marking(self, *groups: Iterable[Index]) -> Marks:
        cells: list[Cell] = []
        for group in groups:
            for batch in batches(group, CELLS_PER_YIELD):
                cells += map(self.grid.cell, batch)
                if len(batch) == CELLS_PER_YIELD:
                    yield WORKING
        return cells


def every_other_bit(length: int) -> int:
    return int("01" * (length // 2 + 1), 2)
