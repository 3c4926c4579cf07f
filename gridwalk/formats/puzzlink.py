"""Hiroimono addresses of puzz.link and pzv.jp: one bit to a cell, 0 for a stone, five to a digit."""

import re

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import require_puzzle

PUZZLE = "frog"
ADDRESS = re.compile(
    r"(?:(?:puzz\.link|pzv\.jp)/p(?:\.html)?\?|\?(?=goishi)|^(?=goishi/[0-9]))(?:[a-z]++=[a-z]*+&){0,9}(?:url=)?"
    r"(?P<type>[a-z0-9]*+)(?:_edit|_play)?(?:/v:[a-z]*+)?"
    r"(?:/(?P<cols>[0-9]{1,9})/(?P<rows>[0-9]{1,9})/(?P<body>[0-9A-Za-z]*+))?"
)
DIGITS = "0123456789abcdefghijklmnopqrstuv"
BITS = 5
TO_CELLS = {
    ord(digit): f"{value:05b}".replace("0", "o").replace("1", ".") for value, digit in enumerate(DIGITS)
}


def read(line: str) -> list[Board]:
    boards = []
    for found in ADDRESS.finditer(line):
        if not "goishi".startswith(found["type"]):
            raise GridwalkError("puzzlink_other", type=found["type"][:30])
        if found["body"] is None or found["type"] != "goishi":
            raise GridwalkError("puzzlink_damaged")
        height, width, body = int(found["rows"]), int(found["cols"]), found["body"]
        check_size(height, width)
        if len(body) != -(-height * width // BITS) or body.strip(DIGITS):
            raise GridwalkError("puzzlink_damaged")
        cells = body.translate(TO_CELLS)
        boards.append(Board(PUZZLE, tuple(cells[row * width : (row + 1) * width] for row in range(height))))
    return boards


def write(board: Board) -> str:
    require_puzzle(board, PUZZLE)
    bits = re.sub("[^1]", "0", "".join(board.rows).replace(".", "1"))
    body = "".join(DIGITS[int(bits[at : at + BITS].ljust(BITS, "0"), 2)] for at in range(0, len(bits), BITS))
    return f"https://puzz.link/p?goishi/{board.width}/{board.height}/{body}"
