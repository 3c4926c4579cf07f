"""JSON objects with a list of rows, such as the commands print, so that they can be piped."""

import json
import re
from collections.abc import Iterator, Sequence

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats.rows import Found, Row, to_board
from gridwalk.formats.text import fields, spaces
from gridwalk.puzzles import puzzle_named
from gridwalk.puzzles.contract import Puzzle

MAX_DEPTH = 16  # the decoder recurses, and in the page that can end the interpreter
STRING_OR_BRACKET = re.compile(r'"[^"\n]*+"?|[\[\]{}]')
ROWS_NAMES = ("board", "grid", "rows", "map", "cells", "layout")
OUR_FIELDS = ("optimal", "changed", "hardest")  # of solve, repair and generate
ROWS_FIELD = re.compile(rf'"(?:{"|".join(ROWS_NAMES)})"\s*+:\s*+\[\s*+"')
OBJECT = re.compile(r'^[ \t\[]*+\{\s*+"[a-z_]++"\s?:', re.MULTILINE)
BEGINNING = re.compile(r"^[ \t]*+(?=(?:\[\s*+)?\{)|(?<=[\]}])[ \t]*+(?=[\[{])", re.MULTILINE)


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    if not OBJECT.search(content) or (not ROWS_FIELD.search(content) and fields.line_of_cells(content)):
        return []
    _check_depth(content)
    boards = []
    position, line = 0, 1
    while beginning := BEGINNING.search(content, position):
        line += content.count("\n", position, beginning.end())
        try:
            value, position = json.JSONDecoder(parse_int=str).raw_decode(content, beginning.end())
        except json.JSONDecodeError as error:
            raise GridwalkError("bad_json", error.lineno, error.colno) from None
        last_line = line + content.count("\n", beginning.end(), position)
        try:
            for answer in value if isinstance(value, list) else [value]:
                if not (held := list(_boards(answer, candidates))):
                    raise GridwalkError("json_without_board")
                boards += [Found(board, line, last_line, _is_ours(answer)) for board in held]
        except GridwalkError as error:
            raise at_line(error, line) from None
        line = last_line
    return boards


def _is_ours(answer: object) -> bool:
    """In what the commands print, `start` is that of a solution, and not the board's own."""
    return isinstance(answer, dict) and "puzzle" in answer and not answer.keys().isdisjoint(OUR_FIELDS)


def _boards(value: object, candidates: Sequence[Puzzle]) -> Iterator[Board]:
    """Those of an object with a list of rows, or else of the objects within it."""
    if isinstance(value, dict):
        for rows in map(value.get, ROWS_NAMES):
            if isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows):
                check_size(len(rows), len(rows[0]))
                if "puzzle" in value:
                    candidates = [puzzle_named(value["puzzle"])]
                yield to_board(spaces.in_strings([Row(row, 0) for row in rows]), candidates)
                return
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _boards(inner, candidates)


def _check_depth(content: str) -> None:
    depth, content = 0, re.sub(r"\\.", "", content)  # an escaped quote ends no string
    for token in STRING_OR_BRACKET.finditer(content):
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        if depth > MAX_DEPTH:
            raise GridwalkError("bad_json", content.count("\n", 0, token.start()) + 1)
