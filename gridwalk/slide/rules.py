"""The rules of Full Board in their plainest form. Every solution is replayed through them."""

from gridwalk.board import STEPS, Board, Cell, Direction
from gridwalk.result import Reason

FREE = "."
WALL = "*"
TRAIL = "+"


class Ball:
    def __init__(self, board: Board, start: Cell) -> None:
        self.cells = [list(row) for row in board.rows]
        self.at = start
        self.cells[start[0]][start[1]] = TRAIL

    def move(self, direction: Direction) -> Reason | None:
        ahead, content = self._ahead(direction)
        if content is None:
            return Reason("border", (self.at,), "The border is in the way.")
        if content == WALL:
            return Reason("wall", (ahead,), "A wall is in the way.")
        if content == TRAIL:
            return Reason("trail", (ahead,), "The ball's own trail is in the way.")
        while content == FREE:
            self.at = ahead
            self.cells[ahead[0]][ahead[1]] = TRAIL
            ahead, content = self._ahead(direction)
        return None

    def unvisited(self) -> list[Cell]:
        return [
            (row, col)
            for row, line in enumerate(self.cells)
            if FREE in line
            for col, content in enumerate(line)
            if content == FREE
        ]

    def _ahead(self, direction: Direction) -> tuple[Cell, str | None]:
        """The next cell, and what it holds: None past the border."""
        down, right = STEPS[direction]
        row, col = self.at[0] + down, self.at[1] + right
        inside = 0 <= row < len(self.cells) and 0 <= col < len(self.cells[0])
        return (row, col), self.cells[row][col] if inside else None
