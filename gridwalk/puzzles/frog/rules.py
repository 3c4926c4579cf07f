"""The rules of Kaeru Jump in their plainest form. Every solution is replayed through them."""

from gridwalk.board import OPPOSITE, Board, Cell, Direction
from gridwalk.result import Reason

WATER = "."
LEAF = "o"


class Frog:
    def __init__(self, board: Board, start: Cell) -> None:
        # The pond is held by rows and by columns, so that a jump is one search along a line.
        pond = "".join(board.rows).encode()
        self.by_row = [bytearray(row.encode()) for row in board.rows]
        self.by_column = [bytearray(pond[col :: board.width]) for col in range(board.width)]
        self.facing = board.facing
        self._land(start)

    def move(self, direction: Direction) -> Reason | None:
        if self.facing == OPPOSITE[direction]:
            return Reason("backwards", (self.at,), "The frog cannot jump backwards.")
        leaf = self._nearest(direction)
        if min(leaf) < 0:
            return Reason("no_leaf", (self.at,), "There is no leaf in that direction.")
        self._land(leaf)
        self.facing = direction
        return None

    def rows(self) -> tuple[str, ...]:
        return tuple(line.decode() for line in self.by_row)

    def unvisited(self) -> list[Cell]:
        leaf = ord(LEAF)
        return [
            (row, col)
            for row, line in enumerate(self.by_row)
            if leaf in line
            for col, content in enumerate(line)
            if content == leaf
        ]

    def _nearest(self, direction: Direction) -> Cell:
        """The nearest leaf that way; one coordinate is -1 if there is none."""
        row, col = self.at
        leaf = ord(LEAF)
        if direction == "U":
            return self.by_column[col].rfind(leaf, 0, row), col
        if direction == "D":
            return self.by_column[col].find(leaf, row), col
        if direction == "L":
            return row, self.by_row[row].rfind(leaf, 0, col)
        return row, self.by_row[row].find(leaf, col)

    def _land(self, leaf: Cell) -> None:
        self.at = row, col = leaf
        self.by_row[row][col] = self.by_column[col][row] = ord(WATER)
