"""The rules of Full Board in their plainest form. Every solution is replayed through them."""

from gridwalk.board import STEPS, Board, Cell, Direction
from gridwalk.result import Reason

FREE = "."
WALL = "*"
TRAIL = "+"
BORDER = "|"

OBSTACLES = {
    BORDER: ("border", "The border is in the way."),
    WALL: ("wall", "A wall is in the way."),
    TRAIL: ("trail", "The ball's own trail is in the way."),
}


class Ball:
    def __init__(self, board: Board, start: Cell) -> None:
        # The extra column and row serve both sides, since index -1 wraps round to them.
        self.cells = [list(row + BORDER) for row in (*board.rows, BORDER * board.width)]
        self.at = start
        self.cells[start[0]][start[1]] = TRAIL

    def move(self, direction: Direction) -> Reason | None:
        down, right = STEPS[direction]
        row, col = self.at
        if (ahead := self.cells[row + down][col + right]) != FREE:
            kind, message = OBSTACLES[ahead]
            return Reason(kind, (self.at if ahead == BORDER else (row + down, col + right),), message)
        while self.cells[row + down][col + right] == FREE:
            row, col = row + down, col + right
            self.cells[row][col] = TRAIL
        self.at = row, col
        return None

    def can_move(self, direction: Direction) -> bool:
        down, right = STEPS[direction]
        return self.cells[self.at[0] + down][self.at[1] + right] == FREE

    def rows(self) -> tuple[str, ...]:
        return tuple("".join(line[:-1]).replace(TRAIL, WALL) for line in self.cells[:-1])

    def unvisited(self) -> list[Cell]:
        return [
            (row, col)
            for row, line in enumerate(self.cells)
            if FREE in line
            for col, content in enumerate(line)
            if content == FREE
        ]
