"""A pond that can be played forwards and backwards."""

from gridwalk.board import Board, Cell, Direction
from gridwalk.puzzles.common.position import Position
from gridwalk.puzzles.frog.faults import FAULTS
from gridwalk.puzzles.frog.rules import WATER
from gridwalk.puzzles.frog.view import Crossing, View, landings
from gridwalk.task import WORKING, Task

LINES_PER_YIELD = 64
_DIGITS = bytes(ord("0" if code == ord(WATER) else "1") for code in range(256))


class FrogPosition(Position):
    faults = FAULTS
    at: Crossing
    landings: dict[Direction, Crossing]

    def __init__(self, board: Board, lines: list[int]) -> None:
        self.height, self.first_facing, self.first_lines = board.height, board.facing, lines
        self.size = sum(line.bit_count() for line in lines[: self.height])
        self.cost = 10 + 2 * len(lines)

    def begin(self, start: Cell) -> None:
        self.lines = list(self.first_lines)
        self.remaining = self.size
        self.history: list[tuple[Crossing, dict[Direction, Crossing]]] = []
        self._land((start[0], self.height + start[1]), self.first_facing)

    def moves(self) -> str:
        return "".join(self.landings)

    def play(self, direction: Direction) -> None:
        self.history.append((self.at, self.landings))
        self._land(self.landings[direction], direction)

    def undo(self) -> None:
        self._toggle(*self.at)
        self.remaining += 1
        self.at, self.landings = self.history.pop()

    def cell(self) -> Cell:
        return self.at[0], self.at[1] - self.height

    def view(self) -> View:
        return View(self.height, list(self.lines), self.at, self.landings)

    def _land(self, leaf: Crossing, facing: Direction | None) -> None:
        self._toggle(*leaf)
        self.remaining -= 1
        self.at, self.landings = leaf, landings(self.lines, leaf, facing)

    def _toggle(self, row: int, column: int) -> None:
        self.lines[row] ^= 1 << column
        self.lines[column] ^= 1 << row


def positioning(board: Board) -> Task[Position]:
    digits, width = "".join(board.rows).encode().translate(_DIGITS), board.width
    lines = []
    for line in range(board.height + width):
        if line < board.height:
            lines.append(int(digits[line * width : (line + 1) * width][::-1], 2) << board.height)
        else:
            lines.append(int(digits[line - board.height :: width][::-1], 2))
        if line % LINES_PER_YIELD == LINES_PER_YIELD - 1:
            yield WORKING
    return FrogPosition(board, lines)
