"""The files that puzz.link saves: `pzprv3`, `goishi`, ROWS, COLS, then `.` or a number for each cell.

An address may hold a whole file, with slashes for its line ends.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from urllib.parse import unquote

from gridwalk.board import MAX_SIDE, Board, check_size
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats import characters
from gridwalk.formats.rows import Found
from gridwalk.puzzles.contract import Puzzle

IN_ONE_LINE = re.compile(r"pzprv3[.0-9]*+(?:/|%2F)(?=[a-z]++(?:/|%2F)[0-9])")


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    lines = ((number, line) for number, line in characters.numbered(content) if not line.isspace())
    boards: list[Found] = []
    for number, line in lines:
        if re.fullmatch(r"pzprv3[.0-9]*", line.strip()):
            boards.append(_board(lines, number))
        elif packed := IN_ONE_LINE.search(line):
            parts = unquote(line[packed.end() :]).replace("_", " ").split("/", 2 * MAX_SIDE)
            try:
                board = _board(((number, part) for part in parts if part.strip()), number).board
            except GridwalkError as error:
                raise at_line(error, number) from None
            boards.append(Found(board, number, number, settles_start=True))
        elif (
            boards and boards[-1].last_line == number - 1 and "://" not in line
        ):  # a file may go on with its history, say
            if not line.strip(". \n0123456789"):
                raise GridwalkError("extra_row", number, expected=boards[-1].board.height)
            boards[-1] = boards[-1]._replace(last_line=number)
    return boards


def _board(lines: Iterator[tuple[int, str]], first_line: int) -> Found:
    kind, *size = [line.strip() for _, line in islice(lines, 3)] or [""]
    if kind and kind != "goishi":
        raise GridwalkError("puzzlink_other", first_line + 1, type=kind[:30])
    if len(size) < 2 or not all(re.fullmatch("[0-9]{1,9}", side) for side in size):
        raise GridwalkError("bad_size", first_line + 2)
    height, width = map(int, size)
    check_size(height, width, first_line + 2)
    rows = []
    for number, line in islice(lines, height):
        if bad := re.search(r"(?<!\S)(?!(?:\.|[0-9]++)(?!\S))\S{1,10}", line):
            raise GridwalkError("bad_cell", number, bad.start() + 1, cell=repr(bad[0]), allowed="[. 0 1 2]")
        rows.append("".join(re.sub("[0-9]+", "o", line).split(maxsplit=width + 1)))
        if len(rows[-1]) != width:
            raise GridwalkError("row_length", number, found=len(rows[-1].replace(" ", "")), expected=width)
    if len(rows) < height:
        raise GridwalkError("missing_rows", first_line + 2, found=len(rows), expected=height)
    return Found(Board("frog", tuple(rows)), first_line, number, settles_start=True)
