"""Boards given as named fields for the width, the height and the cells, in any order and any syntax.

So `x=4&y=2&board=...X....`, a script's variables, JSON and XML all read alike.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.board import MAX_SIDE, Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Found, Row, fitting_puzzle, fold, to_board
from gridwalk.formats.text.lines import CELLS, PLAIN_CELLS, is_prose
from gridwalk.puzzles.contract import Puzzle

BOARD = "board"  # the role of the field that holds the cells
STRANGE = "strange"  # a value under a name for cells that does not look like them
# Width, then height. The pairs never mix, since a page has widths of its own and a start has an x.
SIZE_NAMES = (("x", "y"), ("width", "height"), ("w", "h"), ("cols", "rows"))
SURE_NAMES = ("board", "cells", "grid")  # for the cells; the others often name something else
ROLES = {
    **{name: name for pair in SIZE_NAMES for name in pair},
    "columns": "cols",
    **dict.fromkeys((*SURE_NAMES, "map", "level", "data", "layout"), BOARD),
    **dict.fromkeys(("path", "qpath"), "path"),  # an answer's x and y are no board's size
}
NAME = rf"(?:(?:board|grid|map|level|size|num|n)_?)?(?P<name>{'|'.join(ROLES)})(?:_?(?:str|string|size))?"
# What stands between a name and its value: =, :, =>, a tag's end, or a type and =.
EQUALS = r"""["']?[ \t]*+(?::[ \t]*+&?[a-z0-9]{2,8}[ \t]*+=|:=|=>|[=:>]|(?<=[ \t])(?=["'0-9]))[ \t]*+"""
BRACKET = r"""(?:\(\s*+(?=["'][^"'\n]*+["']\s*+[^,]))?"""  # round a string, not a list of rows
FIELD = re.compile(rf"(?<![a-z_])(?<!</){NAME}{EQUALS}{BRACKET}", re.IGNORECASE | re.ASCII)
NUMBER = re.compile(r"""["']?([0-9]{1,9})(?![\w%]|\.[0-9])""")
# Quoted strings, which a program may join over several lines, or else a bare word.
STRING = re.compile(r"""["'`](?!["']{2})(?:[^"'`\n]++|["'`][\s+\\]*+["'`]){0,9999}|[^\s&"'`<>()\[\]{},;]*+""")
COIL_STRING = re.compile(r"(?=x=[0-9]{1,9}&y=[0-9]{1,9}&board=)")  # whole, whatever fields come before it
MOVES = re.compile(r"""["']?+[URDLurdl]*+(?![\w/.\\])""")
BETWEEN_ROWS = re.compile(r"""\\[rn]|[\s"'`+\\/|,]++""")
SHORTEST_LONE_STRING = 4  # a shorter value with no size is no sign of a board
SAMPLE = 200  # characters that show what a value is


class Field(NamedTuple):
    role: str
    name: str
    value: Row  # its cells are the text of the value
    last_line: int


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    """A string of cells with no other field anywhere is left alone: it may be part of a title."""
    records = list(_records(content))
    if all(record.keys() == {BOARD} for record in records):
        return []
    return [_found(record, candidates) for record in records]


def read_whole(word: str, candidates: Sequence[Puzzle]) -> list[Board]:
    """The boards that one word holds with all their fields, as an address does."""
    records = (record for part in COIL_STRING.split(word) for record in _records(part))
    return [_found(record, candidates).board for record in records if _sizes(record)]


def line_of_cells(content: str) -> int | None:
    """That of the first named string of cells, whether it has a size or not."""
    return next((record[BOARD].value.line for record in _records(content)), None)


def _records(content: str) -> Iterator[dict[str, Field]]:
    """The fields that belong to each string of cells: a name that comes again begins the next record."""
    fields = list(_named_fields(content))
    # Under a name that holds cells elsewhere, a strange value is a damaged board and must not be passed over.
    names = {field.name for field in fields if field.role == BOARD}
    record: dict[str, Field] = {}
    for field in fields:
        role = BOARD if field.role == STRANGE and field.name in names else field.role
        if role != STRANGE:
            is_answer = {"x", "y", "path"} <= record.keys()
            answer_follows = role == "path" and {"x", "y", BOARD} <= record.keys()
            if role in record or is_answer or answer_follows:
                yield from _if_board(record)
                record = {}
            record[role] = field
    yield from _if_board(record)


def _if_board(record: dict[str, Field]) -> Iterator[dict[str, Field]]:
    string = record.get(BOARD)
    is_plain = string and string.role == BOARD and len(string.value.cells) >= SHORTEST_LONE_STRING
    if is_plain or (string and _sizes(record)):
        yield record


def _named_fields(content: str) -> Iterator[Field]:
    position = counted = line_start = 0
    line = 1
    while found := FIELD.search(content, position):
        position, name = found.end(), found["name"].lower()
        if breaks := content.count("\n", counted, position):
            line, line_start = line + breaks, content.rfind("\n", counted, position) + 1
        counted, role = position, ROLES[name]
        if role == "path":
            if MOVES.match(content, position):
                yield Field(role, name, Row("", line), line)
        elif role != BOARD:
            if number := NUMBER.match(content, position):
                yield Field(role, name, Row(number[1], line), line)
        elif sample := STRING.match(content, position, position + SAMPLE):
            # In an address, whatever follows board= is meant as cells.
            in_address = found[0] == "board=" and content[found.start() - 1 : found.start()] == "&"
            is_long = name in SURE_NAMES or len(sample[0].lstrip("\"'")) >= SHORTEST_LONE_STRING
            is_cells = in_address or (is_long and _are_cells(sample[0]))
            value = (is_cells and STRING.match(content, position)) or sample
            row = Row(value[0], line, "", position - line_start)
            yield Field(BOARD if is_cells else STRANGE, name, row, line + value[0].count("\n"))
            position = value.end() if is_cells else position


def _are_cells(value: str) -> bool:
    sample = BETWEEN_ROWS.sub("", value[:SAMPLE])
    is_word = sample.isalnum() and not (CELLS.issuperset(sample) and set(sample) & set(PLAIN_CELLS))
    return bool(sample) and not is_word and not is_prose(sample)


def _sizes(record: dict[str, Field]) -> dict[tuple[int, int], list[int]]:
    """Each height and width that the record offers, with the lines that they are on."""
    pairs = [(record[y].value, record[x].value) for x, y in SIZE_NAMES if x in record and y in record]
    return {(int(height.cells), int(width.cells)): [height.line, width.line] for height, width in pairs}


def _found(record: dict[str, Field], candidates: Sequence[Puzzle]) -> Found:
    string, sizes = record[BOARD].value, _sizes(record)
    if not sizes:
        raise GridwalkError("missing_field", string.line)
    pieces = BETWEEN_ROWS.split(string.cells, 2 * MAX_SIDE)
    cells = string._replace(cells="".join(pieces), source=string.cells)
    fitting = {(rows, cols) for rows, cols in sizes if rows * cols == len(cells.cells)}
    if len(fitting) > 1:
        raise GridwalkError("two_sizes", string.line)
    height, width = next(iter(fitting or sizes))
    check_size(height, width, string.line)
    fitting_puzzle([cells], candidates)
    if not fitting:
        raise GridwalkError("cell_count", string.line, found=len(cells.cells), expected=width * height)
    if height != width and min(height, width) > 1 and [*map(len, filter(None, pieces))] == [height] * width:
        raise GridwalkError("swapped_size", string.line, rows=height, cols=width)
    lines = [*sizes[height, width], string.line, record[BOARD].last_line]
    return Found(to_board(fold(cells, width), candidates), min(lines), max(lines))
