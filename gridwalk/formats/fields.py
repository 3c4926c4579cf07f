"""Boards given as named fields for the width, the height and the cells, in any order and any syntax.

So `x=4&y=2&board=...X....`, a script's variables, JSON, XML and a table with a header all read alike.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters
from gridwalk.formats.lines import DELIMITERS, PLAIN_CELLS, is_prose
from gridwalk.formats.rows import Found, Row, fitting_puzzle, fold, to_board
from gridwalk.puzzle import Puzzle

CELLS = "cells"
UNNAMED = "unnamed"  # a string of cells right after a size, which may instead be the first of several rows
# Width, then height. The pairs never mix, since a page has widths of its own and a start has an x.
SIZE_NAMES = (("x", "y"), ("width", "height"), ("w", "h"), ("cols", "rows"))
SURE_NAMES = ("board", "cells", "grid")  # for the cells; the others often name something else
ROLES = {
    **{name: name for pair in SIZE_NAMES for name in pair},
    "columns": "cols",
    **dict.fromkeys((*SURE_NAMES, "map", "level", "data", "layout"), CELLS),
    **dict.fromkeys(("path", "qpath"), "path"),  # an answer's x and y are no board's size
}
NAME = rf"(?:(?:board|grid|map|level|size|num|n)_?)?(?P<name>{'|'.join(ROLES)})(?:_?(?:str|string|size))?"
# What stands between a name and its value: =, :, =>, a tag's end, or a type and =.
EQUALS = r"""["']?[ \t]*+(?::[ \t]*+&?[a-z0-9]{2,8}[ \t]*+=|:=|=>|[=:>]|(?<=[ \t])(?=["'0-9]))[ \t]*+"""
FIELD = re.compile(rf"(?<![a-z_]){NAME}{EQUALS}", re.IGNORECASE | re.ASCII)
NUMBER = re.compile(r"""["']?([0-9]{1,9})(?![\w%]|\.[0-9])""")
# Quoted strings, which a program may join over several lines, or else a bare word.
STRING = re.compile(r"""(?:["'`](?:[^"'`\n]++|["'`][\s+\\]*+["'`])*+)|[^\s&"'`<>()\[\]{},;]*+""")
AFTER_NUMBER = re.compile(r"""[\s"';,:)]*+([.Xx*#oO]++)(?![^\s"';,])""")
MOVES = re.compile(r"""["']?+[URDLurdl]*+(?![\w/.\\])""")
BETWEEN_ROWS = re.compile(r"""\\[rn]|[\s"'`+\\/|,]++""")
SHORTEST_LONE_STRING = 4  # a shorter value with no size is no sign of a board
MAX_HEADER = 200  # characters


class Field(NamedTuple):
    role: str
    value: Row  # its cells are the text of the value
    last_line: int


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> list[Found]:
    """A string of cells with no other field anywhere is left alone: it may be part of a title."""
    records = list(_records(content))
    if all(record.keys() == {CELLS} for record in records):
        return []
    return [_found(record, candidates, max_side) for record in records]


def read_whole(word: str, candidates: Sequence[Puzzle], max_side: int) -> list[Board]:
    """The boards that one word holds with all their fields, as an address does."""
    return [_found(record, candidates, max_side).board for record in _records(word) if _sizes(record)]


def holds_cells(content: str) -> bool:
    return any(_records(content))


def check_sized(content: str) -> None:
    """Refuses a named string of cells that lacks its width or height."""
    for record in _records(content):
        raise GridwalkError("missing_field", record[CELLS].value.line)


def _records(content: str) -> Iterator[dict[str, Field]]:
    """The fields that belong to each string of cells: a name that comes again begins the next record."""
    record: dict[str, Field] = {}
    for field in _table_fields(content) or _named_fields(content):
        if field.role == UNNAMED:
            if any(min(size) > 1 and size[0] * size[1] == len(field.value.cells) for size in _sizes(record)):
                record.setdefault(CELLS, field)
            continue
        is_answer = {"x", "y", "path"} <= record.keys()
        answer_follows = field.role == "path" and {"x", "y", CELLS} <= record.keys()
        if field.role in record or is_answer or answer_follows:
            yield from _if_board(record)
            record = {}
        record[field.role] = field
    yield from _if_board(record)


def _if_board(record: dict[str, Field]) -> Iterator[dict[str, Field]]:
    if CELLS in record and (_sizes(record) or len(record[CELLS].value.cells) >= SHORTEST_LONE_STRING):
        yield record


def _named_fields(content: str) -> Iterator[Field]:
    position = counted = line_start = 0
    line = 1
    while name := FIELD.search(content, position):
        position, role = name.end(), ROLES[name["name"].lower()]
        if breaks := content.count("\n", counted, position):
            line, line_start = line + breaks, content.rfind("\n", counted, position) + 1
        counted = position
        if role == "path":
            if MOVES.match(content, position):
                yield Field(role, Row("", line), line)
        elif role != CELLS:
            if number := NUMBER.match(content, position):
                yield Field(role, Row(number[1], line), line)
                if cells := AFTER_NUMBER.match(content, number.end()):
                    last_line = line + cells[0].count("\n")
                    yield Field(UNNAMED, Row(cells[1], last_line), last_line)
        elif value := STRING.match(content, position):
            # In an address, whatever follows board= is meant as cells.
            in_address = name[0] == "board=" and content[name.start() - 1 : name.start()] == "&"
            is_sure = name["name"].lower() in SURE_NAMES or len(value[0]) > SHORTEST_LONE_STRING
            if in_address or (is_sure and _are_cells(value[0])):
                yield Field(role, Row(value[0], line, "", position - line_start), line + value[0].count("\n"))
                position = value.end()


def _table_fields(content: str) -> list[Field]:
    """The fields of a table whose first line names its columns."""
    lines = ((number, line) for number, line in characters.numbered(content) if not line.isspace())
    _, header = next(lines, (0, ""))
    delimiter = next((delimiter for delimiter in DELIMITERS if delimiter in header), None)
    if not delimiter or len(header) > MAX_HEADER:
        return []
    names = [re.fullmatch(NAME, title.strip(" \"'\n").lower()) for title in header.split(delimiter)]
    roles = [name and ROLES[name["name"]] for name in names]
    if CELLS not in roles or not any(set(pair) <= set(roles) for pair in SIZE_NAMES):
        return []
    fields = []
    for number, line in lines:
        for role, text in zip(roles, line.split(delimiter, len(roles)), strict=False):
            value = text.strip(" \"'\n")
            if role and (_are_cells(value) if role == CELLS else re.fullmatch("[0-9]{1,9}", value)):
                fields.append(Field(role, Row(value, number, "", line.find(value)), number))
    return fields


def _are_cells(value: str) -> bool:
    sample = BETWEEN_ROWS.sub("", value[:MAX_HEADER])
    is_word = sample.isalnum() and not set(sample) <= set(PLAIN_CELLS)
    return bool(sample) and not is_word and not is_prose(sample)


def _sizes(record: dict[str, Field]) -> dict[tuple[int, int], list[int]]:
    """Each height and width that the record offers, with the lines that they are on."""
    pairs = [(record[y].value, record[x].value) for x, y in SIZE_NAMES if x in record and y in record]
    return {(int(height.cells), int(width.cells)): [height.line, width.line] for height, width in pairs}


def _found(record: dict[str, Field], candidates: Sequence[Puzzle], max_side: int) -> Found:
    string, sizes = record[CELLS].value, _sizes(record)
    if not sizes:
        raise GridwalkError("missing_field", string.line)
    text = string.cells.lstrip("\"'`")
    has_spaces_for_dots = "." not in text and any(len(text) == rows * cols for rows, cols in sizes)
    pieces = [text.replace(" ", ".")] if has_spaces_for_dots else BETWEEN_ROWS.split(text, 2 * max_side)
    cells = string._replace(cells="".join(pieces), source=string.cells)
    fitting = {(rows, cols) for rows, cols in sizes if rows * cols == len(cells.cells)}
    if len(fitting) > 1:
        raise GridwalkError("two_sizes", string.line)
    height, width = next(iter(fitting or sizes))
    check_size(height, width, string.line, max_side)
    fitting_puzzle([cells], candidates)
    if not fitting:
        raise GridwalkError("cell_count", string.line, found=len(cells.cells), expected=width * height)
    if (
        height != width
        and min(height, width) > 1
        and [len(each) for each in pieces if each] == [height] * width
    ):
        raise GridwalkError("swapped_size", string.line, rows=height, cols=width)
    lines = [*sizes[height, width], string.line, record[CELLS].last_line]
    return Found(to_board(fold(cells, width), candidates, max_side), min(lines), max(lines))
