"""Hiroimono as PencilBox saves it: ROWS and COLS on a line each, then `1` for a stone and `.` for none."""

import re
from collections.abc import Sequence

from gridwalk.board import check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Found, Row, check_lengths, to_board
from gridwalk.puzzles.contract import Puzzle

# The order of the stones may follow, as lines of a number, a row and a column.
FILE = re.compile(
    r"^ *+([0-9]{1,9}) *+\n *+([0-9]{1,9}) *+\n(?P<rows>(?:[.1][.1 ]*+(?:\n|\Z)){1,9999})"
    r"(?P<order>(?:[0-9]++ [0-9]++ [0-9]++ *+(?:\n|\Z))*)",
    re.MULTILINE,
)


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    boards = []
    line, counted = 1, 0
    for found in FILE.finditer(content):
        if "1" not in found["rows"]:
            continue
        line, counted = line + content.count("\n", counted, found.start()), found.start()
        height, width = int(found[1]), int(found[2])
        check_size(height, width, line)
        texts = found["rows"].replace(" ", "").replace("1", "o").split(maxsplit=height + 1)
        rows = [Row(cells, number) for number, cells in enumerate(texts, line + 2)]
        check_lengths(rows[:height], width)
        if len(rows) < height:
            raise GridwalkError("missing_rows", line, found=len(rows), expected=height)
        if len(rows) > height and rows[height].cells != "ooo":  # that is the order's "1 1 1"
            raise GridwalkError("extra_row", rows[height].line, expected=height)
        last_line = line + found[0].rstrip("\n").count("\n")
        boards.append(Found(to_board(rows[:height], candidates), line, last_line))
    return boards
