"""Rows as a list of strings in a program or in JSON: `["..*", "..."]`, or a list of cells to each row."""

import re
from collections.abc import Iterator, Sequence

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats.lines import CELLS
from gridwalk.formats.rows import Row, to_board
from gridwalk.puzzle import Puzzle

OPENING = re.compile(r"""(?:[\[{(]\s*+){1,3}(["'])([^"'\n]++)\1""")
TOKEN = re.compile(r"""(?P<quote>["'])(?P<string>[^"'\n]*+)(?P=quote)|(?P<comment>(?://|# )[^\n]*+)|[^\s,]""")

Placed = tuple[int, Board]


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> list[Placed]:
    """Nothing, if no list in the text begins like a board."""
    boards = []
    position, line = 0, 1
    while opening := OPENING.search(content, position):
        line += content.count("\n", position, opening.start())
        position = opening.end()
        if 2 * sum(cell in CELLS for cell in opening[2]) > len(opening[2]):
            reader = _ListReader(content, line, max_side)
            boards += [
                (rows[0].line, to_board(rows, candidates, max_side))
                for rows in reader.boards(opening.start())
            ]
            position, line = reader.end, reader.line
        else:
            line += opening[0].count("\n")
    return boards


class _ListReader:
    def __init__(self, content: str, line: int, max_side: int) -> None:
        self.content = content
        self.line = line
        self.max_side = max_side
        self.end = 0

    def boards(self, begin: int) -> Iterator[list[Row]]:
        """The rows of each board in the one outermost list that begins here."""
        depth = 0
        strings: list[Row] = []  # of the innermost list
        rows: list[Row] = []  # made of lists of single cells
        self.end, line_start = begin, self.content.rfind("\n", max(0, begin - 1000), begin) + 1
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
                    return
            elif not token["comment"]:
                raise GridwalkError("bad_list", self.line, token.start() - line_start + 1)
            if max(len(strings), len(rows)) > self.max_side:
                raise GridwalkError("too_many_rows", self.line, limit=self.max_side)
        raise GridwalkError("bad_list", self.line)

    def _joined(self, cells: list[Row]) -> Row:
        source = ""
        for cell in cells:
            source = source.ljust(min(cell.indent - cells[0].indent, len(source) + 20)) + cell.cells
        return Row("".join(cell.cells for cell in cells), cells[0].line, source, cells[0].indent)
