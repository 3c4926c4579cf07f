"""Boards and walks: the frozen values that everything else passes around."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from gridwalk.errors import GridwalkError

Cell = tuple[int, int]  # row and column, from 0
Direction = str  # one letter of DIRECTIONS

DIRECTIONS = "URDL"
STEPS: dict[Direction, Cell] = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
OPPOSITE: dict[Direction, Direction] = {"U": "D", "R": "L", "D": "U", "L": "R"}
FREE_FACING = "S"  # a start with no facing
START_MARK = re.compile(f"[{DIRECTIONS}{FREE_FACING}]")
MAX_SIDE = 2000


@dataclass(frozen=True)
class Board:
    """A puzzle's name and its rows of board text. Each function that takes a board checks its cells."""

    puzzle: str
    rows: tuple[str, ...]

    def __post_init__(self) -> None:
        is_sequence = isinstance(self.rows, list | tuple)
        if not is_sequence or not all(isinstance(row, str) for row in self.rows):
            raise GridwalkError("bad_argument", name="rows", expected="a list or tuple of strings")
        object.__setattr__(self, "rows", tuple(self.rows))
        check_size(self.height, self.width if self.rows else 0)
        for line, row in enumerate(self.rows, 1):
            if len(row) != self.width:
                raise GridwalkError("row_length", line, found=len(row), expected=self.width)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def start(self) -> Cell | None:
        """The fixed start, or None where the walk may start anywhere."""
        mark = START_MARK.search("".join(self.rows))
        return divmod(mark.start(), self.width) if mark else None

    @property
    def facing(self) -> Direction | None:
        """The way that the walker faces at the start, or None where any first move will do."""
        mark = self.rows[self.start[0]][self.start[1]] if self.start else FREE_FACING
        return None if mark == FREE_FACING else mark

    def __str__(self) -> str:
        return "\n".join([f"{self.height} {self.width}", *self.rows])


@dataclass(frozen=True)
class Walk:
    """A start and a string of U, R, D and L."""

    start: Cell
    moves: str = ""

    def __post_init__(self) -> None:
        match self.start:
            case (int(row), int(col)):
                object.__setattr__(self, "start", (row, col))
            case _:
                raise GridwalkError("bad_argument", name="start", expected="a row and a column")
        if not isinstance(self.moves, str):
            raise GridwalkError("bad_argument", name="moves", expected="a string")
        if bad := re.search(f"[^{DIRECTIONS}]", self.moves):
            raise GridwalkError("bad_move", None, bad.start() + 1, move=repr(bad.group()))


def with_marks(board: Board, marks: Mapping[Cell, str]) -> Board:
    rows = list(board.rows)
    for (row, col), mark in marks.items():
        rows[row] = rows[row][:col] + mark + rows[row][col + 1 :]
    return Board(board.puzzle, tuple(rows))


def flipped(board: Board, cells: Iterable[Cell], one: str, other: str) -> Board:
    """With the one mark in place of the other in each of these cells."""
    opposite = {one: other, other: one}
    return with_marks(board, {(row, col): opposite[board.rows[row][col]] for row, col in cells})


def count_other_than(board: Board, mark: str) -> int:
    return sum(len(row) - row.count(mark) for row in board.rows)


def check_size(rows: int, cols: int, line: int | None = None, max_side: int = MAX_SIDE) -> None:
    if rows < 1 or cols < 1:
        raise GridwalkError("zero_size", line)
    if rows > max_side or cols > max_side:
        raise GridwalkError("too_large", line, rows=rows, cols=cols, limit=max_side)


def place(cell: Cell) -> str:
    """A cell as people read it, counting from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
