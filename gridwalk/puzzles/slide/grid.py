"""A Full Board as one flat array, which is how the searches see it."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, count, groupby
from operator import sub

from gridwalk.board import Board, Cell, Walk
from gridwalk.puzzles.slide.rules import WALL
from gridwalk.task import WORKING, Task, batches

Index = int  # a position in the flat array

MOVES_PER_YIELD = 4096
_IS_FREE = bytes(code != ord(WALL) for code in range(256))


def marked(by_index: bytes | bytearray, mark: int = 1) -> Iterator[Index]:
    """The indices that hold this byte when their turn comes. The gaps between them cost next to nothing."""
    index = by_index.find(mark)
    while index >= 0:
        yield index
        index = by_index.find(mark, index + 1)


class Grid:
    """Walls pad the board all round, so that a step from a free cell never needs a bounds check.

    The stride is odd, which makes the parity of an index the cell's checkerboard colour.
    """

    def __init__(self, board: Board) -> None:
        self.stride = stride = (board.width + 1) | 1
        self.origin = stride + 1
        self.height, self.width = board.height, board.width
        self.longest_side = max(board.height, board.width)
        padded = WALL * self.origin + "".join(row.ljust(stride, WALL) for row in board.rows)
        self.free = (padded + WALL * self.origin).encode().translate(_IS_FREE)
        self.colour_counts = (self.free[::2].count(1), self.free[1::2].count(1))
        self.size = sum(self.colour_counts)
        self.steps = (1, stride, -1, -stride)  # clockwise from right
        self.start = self.index(board.start) if board.start else None

    def index(self, cell: Cell) -> Index:
        return self.origin + cell[0] * self.stride + cell[1]

    def cell(self, index: Index) -> Cell:
        return divmod(index - self.origin, self.stride)

    def free_cells(self) -> Iterator[Index]:
        return compress(count(), self.free)

    def unpadded(self, by_index: bytes | bytearray) -> bytes:
        """The bytes of the board's own cells, row by row."""
        firsts = range(self.origin, self.index((self.height, 0)), self.stride)
        return b"".join(by_index[first : first + self.width] for first in firsts)

    def square(self, centre: Index, radius: int) -> bytearray:
        """1 for each index within so many rows and columns of the centre."""
        row, col = divmod(centre - 1, self.stride)
        left, right = max(0, col - radius), min(self.stride, col + radius + 1)
        line = bytes(left) + b"\1" * (right - left) + bytes(self.stride - right)
        top, rows = max(0, row - radius), len(self.free) // self.stride + 1
        inside = bytearray(1 + top * self.stride) + line * (min(rows, row + radius + 1) - top)
        return inside.ljust(len(self.free), b"\0")

    @cached_property
    def shapes(self) -> bytes:
        """For a free cell, one bit for each step that leads to another; for a wall, 0."""
        return self._weigh_neighbours(0, (1, 2, 4, 8))

    @cached_property
    def _degrees(self) -> bytes:
        """For a free cell, 1 + its number of free neighbours; for a wall, 0."""
        return self._weigh_neighbours(1, (1, 1, 1, 1))

    def _weigh_neighbours(self, own: int, weights: tuple[int, int, int, int]) -> bytes:
        # One big integer with a byte to a cell adds up whole boards at C speed.
        free = int.from_bytes(self.free, "little")
        row = 8 * self.stride
        right, down, left, up = weights
        sums = (
            own * free + right * (free >> 8) + down * (free >> row) + left * (free << 8) + up * (free << row)
        )
        return (sums & free * 255).to_bytes(len(self.free), "little")

    def with_neighbours(self, number: int) -> Iterator[Index]:
        """The free cells that have exactly so many free neighbours."""
        return marked(self._degrees, number + 1)

    def count_with_neighbours(self, number: int) -> int:
        return self._degrees.count(number + 1)

    def may_start(self, index: Index) -> bool:
        """Colours alternate along a walk, so it starts on one that has half of the cells, rounded up."""
        return self.colour_counts[index & 1] == (self.size + 1) // 2

    def end_colour(self, start: Index) -> int:
        return (start + self.size - 1) & 1

    def walking(self, path: list[Index]) -> Task[Walk]:
        """The walk that visits these cells in order."""
        letters = dict(zip(self.steps, "RDLU", strict=True))
        moves: list[str] = []
        for batch in batches(groupby(map(sub, path[1:], path)), MOVES_PER_YIELD):
            if moves:
                yield WORKING
            moves += [letters[step] for step, _ in batch]
        return Walk(self.cell(path[0]), "".join(moves))
