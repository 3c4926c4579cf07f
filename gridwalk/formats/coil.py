"""Mortal Coil's board strings and answers."""

import re

from gridwalk.board import Board, Walk, check_size
from gridwalk.errors import GridwalkError

BOARD = re.compile(r"x=([0-9]{1,9})&(?:amp;)?y=([0-9]{1,9})&(?:amp;)?board=([^\s&\"'<>]*)")


def read(text: str, max_side: int) -> list[Board]:
    """Every board string in the text, which may be a saved page."""
    boards = []
    line, counted_to = 1, 0
    for found in BOARD.finditer(text):
        line, counted_to = line + text.count("\n", counted_to, found.start()), found.start()
        width, height, cells = int(found[1]), int(found[2]), found[3]
        check_size(height, width, line, max_side)
        if bad := re.search("[^.X]", cells):
            column = found.start(3) + bad.start() - text.rfind("\n", 0, found.start())
            raise GridwalkError("bad_cell", line, column, cell=repr(bad.group()), allowed=". X")
        if len(cells) != width * height:
            raise GridwalkError("cell_count", line, found=len(cells), expected=width * height)
        cells = cells.replace("X", "*")
        boards.append(Board("slide", tuple(cells[at : at + width] for at in range(0, len(cells), width))))
    return boards


def answer(walk: Walk) -> str:
    return f"x={walk.start[1]}&y={walk.start[0]}&path={walk.moves}"
