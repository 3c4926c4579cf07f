"""From rows of characters to a board, with errors that point into the input."""

import re
from collections.abc import Sequence
from string import digits
from typing import NamedTuple

from gridwalk.board import START_MARK, Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.puzzles import puzzle_named
from gridwalk.puzzles.contract import Puzzle

MAX_SEARCHED = 10_000  # characters of a row, for the word to blame
MAX_QUOTED = 30


class Row(NamedTuple):
    """A row's cells, and the text they were taken from, which begins after `indent` columns of its line."""

    cells: str
    line: int
    source: str = ""
    indent: int = 0

    def place(self, offset: int) -> tuple[int, int]:
        """The line and column of a cell. Separators may have been dropped, so it is found by counting."""
        cell, at = self.cells[offset], -1
        for _ in range(self.cells.count(cell, 0, offset + 1)):
            at = (self.source or self.cells).find(cell, at + 1)
        return self.line, self.indent + max(at, 0) + 1


class Found(NamedTuple):
    """A board, and the lines of the input that it took."""

    board: Board
    line: int
    last_line: int
    settles_start: bool = False  # its format says whether it has a start, so no note or field can add one


def validated(board: Board) -> Board:
    """A board that a program built, held to the same rules as one that was read."""
    rows = [Row(cells, line) for line, cells in enumerate(board.rows, 1)]
    return to_board(rows, [puzzle_named(board.puzzle)])


def to_board(rows: Sequence[Row], candidates: Sequence[Puzzle]) -> Board:
    """The first of the puzzles that the cells fit."""
    check_size(len(rows), len(rows[0].cells), rows[0].line)
    puzzle = fitting_puzzle(rows, candidates)
    lengths = [len(row.cells) for row in rows]
    # A mistyped first row should not get the others blamed.
    check_lengths(rows, lengths[1] if len(rows) > 2 and lengths[1] == lengths[2] else lengths[0])
    plain = str.maketrans(dict(puzzle.aliases))
    cells = tuple(row.cells.translate(plain) for row in rows)
    starts = (
        row.place(mark.start())
        for row, line in zip(rows, cells, strict=True)
        for mark in START_MARK.finditer(line)
    )
    if (first := next(starts, None)) and (second := next(starts, None)):
        raise GridwalkError("two_starts", *second, other_line=first[0], other_column=first[1])
    return Board(puzzle.name, cells)


def fold(string: Row, width: int) -> list[Row]:
    """One unbroken string of cells, as rows."""
    starts = range(0, len(string.cells), width)
    return [Row(string.cells[at : at + width], string.line, "", string.indent + at) for at in starts]


def fold_square(string: Row, first: int, second: int) -> list[Row]:
    """The judges give the rows first and Coil's players the width, and an unbroken string fits both."""
    if first != second:
        raise GridwalkError("size_order", string.line, first=first, second=second)
    return fold(string, first)


def check_lengths(rows: Sequence[Row], width: int) -> None:
    for row in rows:
        if len(row.cells) != width:
            raise GridwalkError("row_length", row.line, found=len(row.cells), expected=width)


def fitting_puzzle(rows: Sequence[Row], candidates: Sequence[Puzzle]) -> Puzzle:
    used = set("".join([row.cells for row in rows]))
    for puzzle in candidates:
        if used <= puzzle.spellings:
            return puzzle
    if used <= set(digits):
        raise GridwalkError("zeros_and_ones", rows[0].line)
    if unknown := used.difference(*(puzzle.spellings for puzzle in candidates)):
        line, column, cell = _first_stranger(rows, unknown)
        allowed = ", ".join(f"{puzzle.title} [{' '.join(puzzle.alphabet)}]" for puzzle in candidates)
        raise GridwalkError("bad_cell", line, column, cell=repr(cell), allowed=allowed)
    misfits = sorted(_first_of(rows, used - puzzle.spellings) for puzzle in candidates)
    (other_line, other_column, other), (line, column, cell) = misfits[0], misfits[-1]
    raise GridwalkError(
        "mixed_puzzles",
        line,
        column,
        cell=repr(cell),
        other=repr(other),
        other_line=other_line,
        other_column=other_column,
    )


def _first_of(rows: Sequence[Row], cells: set[str]) -> tuple[int, int, str]:
    row = next(row for row in rows if not cells.isdisjoint(row.cells))
    offset = next(offset for offset, cell in enumerate(row.cells) if cell in cells)
    return *row.place(offset), row.cells[offset]


def _first_stranger(rows: Sequence[Row], unknown: set[str]) -> tuple[int, int, str]:
    """What the writer would know as the culprit: a whole remark or field, not the gap before it."""
    row = next(row for row in rows if not unknown.isdisjoint(row.cells))
    words = list(re.finditer(r"\S+", row.cells[:MAX_SEARCHED]))
    strange = [word for word in words if not unknown.isdisjoint(word[0])]
    if not strange and re.search(r"\S[\t,;|] ?\S", row.source):
        strange = [word for word in words if len(word[0]) > 1]
    elif not (len(words) > 1 and strange and strange[0][0].isalnum()):
        return _first_of([row], unknown - {" "} if strange else unknown)
    if not strange:
        return _first_of([row], unknown)
    return *row.place(strange[0].start()), strange[0][0][:MAX_QUOTED]
