"""A walk as people type it: `RDLU`, or `ROW,COL:RDLU` counting from 1."""

import re

from gridwalk.board import DIRECTIONS, Board, Walk
from gridwalk.errors import GridwalkError

START = re.compile(r"\s*(\d{1,9})\s*,\s*(\d{1,9})\s*:")
NOT_A_MOVE = re.compile(rf"[^\s{DIRECTIONS}{DIRECTIONS.lower()}]")


def read_walk(text: str, board: Board) -> Walk:
    given = START.match(text)
    offset = given.end() if given else 0
    if bad := NOT_A_MOVE.search(text, offset):
        raise GridwalkError("bad_move", None, bad.start() + 1, move=repr(bad.group()))
    start = (int(given[1]) - 1, int(given[2]) - 1) if given else board.start
    if start is None:
        raise GridwalkError("no_start")
    return Walk(start, "".join(text[offset:].split()).upper())
