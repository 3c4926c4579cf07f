"""Board text exactly as a judge or gridwalk writes it, which needs none of the guesswork of `text/`."""

from collections.abc import Sequence

from gridwalk.board import MAX_SIDE, Board
from gridwalk.puzzles.contract import Puzzle

MAX_BYTES = 8 << 20  # splitting a larger input into lines could take much memory
MAX_DIGITS = 4


def read(data: str | bytes, candidates: Sequence[Puzzle]) -> list[Board] | None:
    """None at the least doubt: saying what is wrong is left to the full reader."""
    if len(data) > MAX_BYTES or not data.isascii():
        return None
    lines = (data if isinstance(data, str) else data.decode()).rstrip("\n").split("\n")
    boards = []
    at = 0
    while at < len(lines):
        size = lines[at].split(" ", 2)
        if len(size) != 2 or not all(side.isdigit() and len(side) <= MAX_DIGITS for side in size):
            return None
        height, width = map(int, size)
        rows = tuple(lines[at + 1 : at + 1 + height])
        if not 0 < width <= MAX_SIDE >= height == len(rows) or set(map(len, rows)) != {width}:
            return None
        cells = "".join(rows)
        used = set(cells)
        puzzle = next((puzzle for puzzle in candidates if used.issubset(puzzle.alphabet)), None)
        if puzzle is None or sum(map(cells.count, puzzle.starts)) > 1:
            return None
        boards.append(Board(puzzle.name, rows))
        at += 1 + height
    return boards
