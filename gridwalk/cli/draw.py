"""A board and a route as text."""

import sys
from collections.abc import Iterable

from gridwalk.board import OPPOSITE, STEPS, Board, Cell, Walk
from gridwalk.puzzles import PUZZLES, stops_of

MARK = "!"
# A trail's glyph, by the two sides that it joins.
UNICODE_TRAIL = {"LR": "─", "DU": "│", "DR": "┌", "DL": "┐", "RU": "└", "LU": "┘"}
ASCII_TRAIL = dict.fromkeys(UNICODE_TRAIL, "+") | {"LR": "-", "DU": "|"}


def draw(board: Board, walk: Walk | None = None, marked: Iterable[Cell] = ()) -> str:
    """The walk must be legal, but need not be finished."""
    cells = [list(row) for row in board.rows]
    gaps = [[" "] * board.width for _ in board.rows]  # what follows each cell
    width = 1
    if walk and not PUZZLES[board.puzzle].leaves_trail:
        width = len(str(len(walk.moves) + 1))
        for order, (row, col) in enumerate(stops_of(board, walk), 1):
            cells[row][col] = str(order)
    elif walk:
        _draw_trail(board, walk, cells, gaps)
    for row, col in marked:
        cells[row][col] = MARK
    return "\n".join(
        "".join([cell.rjust(width) + gap for cell, gap in zip(*line, strict=True)]).rstrip()
        for line in zip(cells, gaps, strict=True)
    )


def _draw_trail(board: Board, walk: Walk, cells: list[list[str]], gaps: list[list[str]]) -> None:
    glyphs = UNICODE_TRAIL if _can_print("".join(UNICODE_TRAIL.values())) else ASCII_TRAIL
    stops = stops_of(board, walk)
    row, col = next(stops)
    came_from = ""
    for direction, stop in zip(walk.moves, stops, strict=True):
        down, right = STEPS[direction]
        while (row, col) != stop:
            cells[row][col] = glyphs.get("".join(sorted(came_from + direction)), "")
            if right:
                gaps[row][min(col, col + right)] = glyphs["LR"]
            row, col, came_from = row + down, col + right, OPPOSITE[direction]
    cells[row][col] = "E"
    cells[walk.start[0]][walk.start[1]] = "S"


def _can_print(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return False
    return True
