"""Board text: an optional `ROWS COLS` line, then the rows."""

import re
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import NamedTuple

from gridwalk.board import START_MARK, Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.puzzle import Puzzle
from gridwalk.registry import puzzle_named

SIZE = re.compile(r"([0-9]{1,9})\s+([0-9]{1,9})")


class Row(NamedTuple):
    """A row's cells, and where the first of them stands in the input."""

    cells: str
    line: int
    column: int = 1


def read(text: str, candidates: Sequence[Puzzle], max_side: int) -> list[Board]:
    boards = []
    for size, rows in _sections(text, max_side):
        if size:
            _check_against_size(size, rows)
        else:
            check_size(len(rows), len(rows[0].cells), rows[0].line, max_side)
        boards.append(_board(rows, candidates))
    return boards


def validated(board: Board) -> Board:
    """A board that a program built, held to the same rules as one that was read."""
    return _board(
        [Row(cells, line) for line, cells in enumerate(board.rows, 1)], [puzzle_named(board.puzzle)]
    )


def _sections(text: str, max_side: int) -> Iterator[tuple[Row | None, list[Row]]]:
    """Each size line with the rows under it."""
    size: Row | None = None
    rows: list[Row] = []
    for number, line in enumerate(StringIO(text, newline=None), 1):
        row = Row(line.strip(), number, len(line) - len(line.lstrip()) + 1)
        if SIZE.fullmatch(row.cells):
            if size or rows:
                yield size, rows
            size, rows = row, []
            height, width = map(int, size.cells.split())
            check_size(height, width, number, max_side)
        elif row.cells[:1].isdigit():
            raise GridwalkError("bad_size", number, row.column)
        elif row.cells:
            if len(rows) == max_side:
                raise GridwalkError("too_many_rows", number, limit=max_side)
            rows.append(row)
    if size or rows:
        yield size, rows


def _check_against_size(size: Row, rows: list[Row]) -> None:
    height, width = map(int, size.cells.split())
    if height != width and len(rows) == width and all(len(row.cells) == height for row in rows):
        raise GridwalkError("swapped_size", size.line, rows=height, cols=width)
    _check_lengths(rows[:height], width)
    if len(rows) < height:
        raise GridwalkError("missing_rows", size.line, found=len(rows), expected=height)
    if len(rows) > height:
        raise GridwalkError("extra_row", rows[height].line, rows[height].column, expected=height)


def _check_lengths(rows: list[Row], width: int) -> None:
    for row in rows:
        if len(row.cells) != width:
            column = row.column + min(len(row.cells), width)
            raise GridwalkError("row_length", row.line, column, found=len(row.cells), expected=width)


def _board(rows: list[Row], candidates: Sequence[Puzzle]) -> Board:
    used = set("".join(row.cells for row in rows))
    puzzle = next((puzzle for puzzle in candidates if used <= _spellings(puzzle)), None)
    if puzzle is None:
        raise _misfit(rows, used, candidates)
    _check_lengths(rows, len(rows[0].cells))
    plain = str.maketrans(dict(puzzle.aliases))
    rows = [row._replace(cells=row.cells.translate(plain)) for row in rows]
    starts = (
        (row.line, row.column + mark.start()) for row in rows for mark in START_MARK.finditer(row.cells)
    )
    if (first := next(starts, None)) and (second := next(starts, None)):
        raise GridwalkError("two_starts", *second, other_line=first[0], other_column=first[1])
    return Board(puzzle.name, tuple(row.cells for row in rows))


def _spellings(puzzle: Puzzle) -> set[str]:
    return {*puzzle.alphabet, *puzzle.aliases}


def _misfit(rows: list[Row], used: set[str], candidates: Sequence[Puzzle]) -> GridwalkError:
    """Why the cells fit none of the puzzles."""
    if unknown := used.difference(*map(_spellings, candidates)):
        line, column, cell = _first_of(rows, unknown)
        allowed = " or ".join(" ".join(puzzle.alphabet) + f" ({puzzle.title})" for puzzle in candidates)
        return GridwalkError("bad_cell", line, column, cell=repr(cell), allowed=allowed)
    misfits = sorted(_first_of(rows, used - _spellings(puzzle)) for puzzle in candidates)
    (other_line, other_column, other), (line, column, cell) = misfits[0], misfits[-1]
    return GridwalkError(
        "mixed_puzzles",
        line,
        column,
        cell=repr(cell),
        other=repr(other),
        other_line=other_line,
        other_column=other_column,
    )


def _first_of(rows: list[Row], cells: set[str]) -> tuple[int, int, str]:
    row = next(row for row in rows if not cells.isdisjoint(row.cells))
    offset = next(offset for offset, cell in enumerate(row.cells) if cell in cells)
    return row.line, row.column + offset, row.cells[offset]
