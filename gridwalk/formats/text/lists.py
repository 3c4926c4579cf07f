"""Rows as a list of strings in a program or in JSON: `["..*", "..."]`, or a list of cells to each row."""

import re
from collections.abc import Iterator, Sequence

from gridwalk.board import MAX_SIDE
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Found, Row, to_board
from gridwalk.formats.text import spaces
from gridwalk.formats.text.lines import is_prose
from gridwalk.puzzles.contract import Puzzle

# A list at the start of a line, or as a value. Its first two strings say whether it is a board.
OPENING = re.compile(
    r"""(?:^|[=:]|\breturn)[ \t]*+(?:(?:new |(?:\[[0-9]*+\]){1,3})?[\w.!@]{1,20}(?:\[\] ?)?)?"""
    r"""(?P<list>(?:[\[{(]\s*+){1,3}(["'])(?P<first>[^"'\n]++)\2(?:,\s*+\2(?P<second>[^"'\n]++)\2|(?![):])))""",
    re.MULTILINE,
)
TOKEN = re.compile(r"""(?P<quote>["'])(?P<string>[^"'\n]*+)(?P=quote)|(?P<comment>(?://|# )[^\n]*+)|[^\s,]""")

OPERATOR = re.compile(r"[ \t]*+[+*]")  # the program goes on to compute more rows
MAX_GAP = 20  # columns kept between two cells, for an error's position
MAX_INDENT = 1000  # searched for the start of a list's line


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    """Nothing, if no list in the text begins like a board."""
    boards = []
    position, line = 0, 1
    while opening := OPENING.search(content, position):
        line += content.count("\n", position, opening.start("list"))
        position = opening.end()
        strings = [(string or "").replace(" ", "") for string in (opening["first"], opening["second"])]
        if any(string and not is_prose(string) for string in strings):
            reader = _ListReader(content, line)
            listed = [
                to_board(spaces.in_strings(rows), candidates) for rows in reader.boards(opening.start("list"))
            ]
            boards += [Found(board, line, reader.line) for board in listed]
            position, line = reader.end, reader.line
        else:
            line += opening["list"].count("\n")
    return boards


class _ListReader:
    def __init__(self, content: str, line: int) -> None:
        self.content = content
        self.line = line
        self.end = 0

    def boards(self, begin: int) -> Iterator[list[Row]]:
        """The rows of each board in the one outermost list that begins here."""
        depth = 0
        strings: list[Row] = []  # of the innermost list
        rows: list[Row] = []  # made of lists of single cells
        self.end, line_start = begin, self.content.rfind("\n", max(0, begin - MAX_INDENT), begin) + 1
        for token in TOKEN.finditer(self.content, begin):
            if breaks := self.content.count("\n", self.end, token.start()):
                self.line += breaks
                line_start = self.content.rfind("\n", self.end, token.start()) + 1
            self.end = token.end()
            if token["quote"]:
                strings.append(Row(token["string"], self.line, "", token.start("string") - line_start))
            elif token[0] in "[{(":
                depth += 1
            elif token[0] in "]})":
                depth -= 1
                if depth and strings and all(len(string.cells) == 1 for string in strings):
                    rows.append(self._joined(strings))
                elif strings or rows:
                    yield rows + strings
                    rows = []
                strings = []
                if not depth:
                    if operator := OPERATOR.match(self.content, self.end):
                        raise GridwalkError("bad_list", self.line, operator.end() - line_start)
                    return
            elif not token["comment"]:
                raise GridwalkError("bad_list", self.line, token.start() - line_start + 1)
            if max(len(strings), len(rows)) > MAX_SIDE:
                raise GridwalkError("too_many_rows", self.line, limit=MAX_SIDE)
        raise GridwalkError("bad_list", self.line)

    def _joined(self, cells: list[Row]) -> Row:
        source = ""
        for cell in cells:
            source = source.ljust(min(cell.indent - cells[0].indent, len(source) + MAX_GAP)) + cell.cells
        return Row("".join(cell.cells for cell in cells), cells[0].line, source, cells[0].indent)
