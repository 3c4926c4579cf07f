"""Boards from text, from chance and from other boards."""

from collections.abc import Container, Iterator

from gridwalk.board import Board
from gridwalk.puzzles.common.stable_random import StableRandom

FACINGS_TURNED = str.maketrans("URDL", "RDLU")


def typed(puzzle: str, rows: str) -> Board:
    """White space parts the rows."""
    return Board(puzzle, tuple(rows.split()))


def rotations(board: Board) -> Iterator[Board]:
    for _ in range(4):
        yield board
        columns = map("".join, zip(*reversed(board.rows), strict=True))
        board = Board(board.puzzle, tuple(column.translate(FACINGS_TURNED) for column in columns))


def in_far_corner(board: Board, side: int, filler: str) -> Board:
    """The same puzzle in the last rows and columns of a square."""
    rows = [""] * (side - board.height) + list(board.rows)
    return Board(board.puzzle, tuple(row.rjust(side, filler) for row in rows))


def without_lines(board: Board, rows: Container[int] = (), cols: Container[int] = ()) -> Board:
    """At least one row and one column must remain."""
    kept = (line for row, line in enumerate(board.rows) if row not in rows)
    narrowed = ("".join(cell for col, cell in enumerate(line) if col not in cols) for line in kept)
    return Board(board.puzzle, tuple(narrowed))


def random_size(least: int, most: int, rng: StableRandom) -> tuple[int, int]:
    sides = range(least, most + 1)
    return rng.pick(sides), rng.pick(sides)


def scattered(puzzle: str, size: tuple[int, int], cells: str, rng: StableRandom) -> Board:
    height, width = size
    return Board(puzzle, tuple("".join(rng.pick(cells) for _ in range(width)) for _ in range(height)))
