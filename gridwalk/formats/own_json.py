"""The JSON that the commands print, so that they can be piped: objects with a `board`."""

import json
import re
from collections.abc import Sequence

from gridwalk.board import Board, check_size
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats.rows import Found, Row, to_board
from gridwalk.puzzle import Puzzle
from gridwalk.registry import puzzle_named

MAX_DEPTH = 16  # the decoder recurses, and in the page that can end the interpreter
STRING_OR_BRACKET = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}]')
BEGINNING = re.compile(r"^[ \t]*+(?=(?:\[\s*+)?\{)|(?<=[\]}])[ \t]*+(?=[\[{])", re.MULTILINE)


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> list[Found]:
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
        for answer in value if isinstance(value, list) else [value]:
            try:
                boards.append(Found(_board(answer, candidates, max_side), line, last_line))
            except GridwalkError as error:
                raise at_line(error, line) from None
        line = last_line
    return boards


def _board(answer: object, candidates: Sequence[Puzzle], max_side: int) -> Board:
    match answer:
        case {"board": [str(), *_] as rows} if all(isinstance(row, str) for row in rows):
            check_size(len(rows), len(rows[0]), max_side=max_side)
            if isinstance(answer, dict) and "puzzle" in answer:
                candidates = [puzzle_named(answer["puzzle"])]
            return to_board([Row(row, 0) for row in rows], candidates, max_side)
    raise GridwalkError("json_without_board")


def _check_depth(content: str) -> None:
    depth = 0
    for token in STRING_OR_BRACKET.finditer(content):
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        if depth > MAX_DEPTH:
            raise GridwalkError("bad_json", content.count("\n", 0, token.start()) + 1)
