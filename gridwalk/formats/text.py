"""Board text: an optional `ROWS COLS` line, then the rows, perhaps amid titles and notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from gridwalk.board import MAX_SIDE, Board, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.lines import EMPTY, PLAIN_CELLS, Kind, Line, classified
from gridwalk.formats.rows import Row, check_lengths, fitting_puzzle, to_board
from gridwalk.puzzle import Puzzle


class Section:
    """A size line, if there is one, and what follows it up to the next."""

    def __init__(self, size: Row | None, max_side: int) -> None:
        self.size = size
        self.height, self.width = map(int, size.cells.split()) if size else (0, 0)
        self.max_side = max_side
        self.rows: list[Row] = []
        self.above: Row | None = None  # the last prose before the rows
        self.below: Row | None = None  # the first prose after them

    def add(self, line: Line) -> None:
        if line.kind is Kind.PROSE and not self.rows:
            self.above = line.row
        elif line.kind is Kind.PROSE:
            self.below = self.below or line.row
        elif line.kind is Kind.ROW:
            if self.below and line.row.cells.strip(EMPTY):  # that was a mistyped row, then
                self.rows.append(self.below)
                self.below = None
            if not self.below:
                self.rows.append(line.row)
            if len(self.rows) > 2 * self.max_side:  # a spreadsheet may add empty rows
                raise GridwalkError("too_many_rows", line.row.line, limit=self.max_side)

    @property
    def has_cells(self) -> bool:
        return any(row.cells.strip(EMPTY) for row in self.rows)


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> list[tuple[int, Board]]:
    """Each board with its first line."""
    boards = []
    announced = None
    for section in _sections(content, max_side):
        if section.size is None and section.above and section.above.cells.strip(EMPTY).isdecimal():
            announced = section.above
        if section.size or section.has_cells:
            rows = _rows(section, candidates)
            boards.append(((section.size or rows[0]).line, to_board(rows, candidates, max_side)))
            if announced and not section.size:
                raise GridwalkError("bad_size", announced.line)
    return boards


def has_rows(content: str) -> bool:
    """Two or more, since a lone `...` in a message is no board."""
    found = (line for line in classified(content, MAX_SIDE) if line.kind in (Kind.ROW, Kind.SIZE))
    return len(list(islice(found, 2))) == 2


def _sections(content: str, max_side: int) -> Iterator[Section]:
    section = Section(None, max_side)
    for line in classified(content, max_side):
        if line.kind is not Kind.SIZE:
            section.add(line)
            continue
        is_digits = section.rows and not section.rows[-1].cells.strip("01")
        yield section
        section = Section(line.row, max_side)
        if section.height == section.width == 0 and not is_digits:  # how some judges end their input
            section = Section(None, max_side)
        else:
            check_size(section.height, section.width, line.row.line, max_side)
    yield section


def _rows(section: Section, candidates: Sequence[Puzzle]) -> list[Row]:
    rows = _without_empty_cells(section)
    if len(rows) == 1 and " " in rows[0].cells and len(set(map(len, rows[0].cells.split()))) == 1:
        rows = [rows[0]._replace(cells=word) for word in rows[0].cells.split()]  # the line ends were lost
    if section.size:
        _check_against_size(section, section.size, rows, candidates)
        return rows
    spacing = rows[1].line - rows[0].line if len(rows) > 1 else 1
    for prose, neighbour in ((section.above, rows[0]), (section.below, rows[-1])):
        if prose and abs(prose.line - neighbour.line) <= spacing and _may_be_row(prose, len(neighbour.cells)):
            fitting_puzzle([prose], candidates)  # raises, and names the first character that is no cell
    gaps = [after for before, after in pairwise(rows) if after.line > before.line + 1]
    is_table = "|" in rows[0].source
    if gaps and len(gaps) < len(rows) - 1 and not (is_table and gaps == rows[1:2]):
        raise GridwalkError("blank_line", gaps[0].line - 1)
    return rows


def _may_be_row(prose: Row, width: int) -> bool:
    """As wide as a row, or holding one: beside the board, that is more likely a slip than a title."""
    runs = re.findall(f"[{re.escape(PLAIN_CELLS)}SURDL]+", prose.cells)
    return len(prose.cells) == width or max(map(len, runs), default=0) >= max(width, 3)


def _check_against_size(section: Section, size: Row, rows: list[Row], candidates: Sequence[Puzzle]) -> None:
    height, width = section.height, section.width
    if height != width and len(rows) == width and all(len(row.cells) == height for row in rows):
        raise GridwalkError("swapped_size", size.line, rows=height, cols=width)
    slips = [prose for prose in (section.above, section.below) if prose and len(rows) < height]
    fitting_puzzle(sorted([*rows[:height], *slips], key=lambda row: row.line), candidates)
    check_lengths(rows[:height], width)
    if len(rows) < height:
        raise GridwalkError("missing_rows", size.line, found=len(rows), expected=height)
    if len(rows) > height:
        raise GridwalkError("extra_row", rows[height].line, expected=height)


def _without_empty_cells(section: Section) -> list[Row]:
    """In a spreadsheet, empty cells stand for `.` if it has none, and are otherwise only its margin."""
    rows = section.rows
    if not any(EMPTY in row.cells for row in rows):
        return rows
    if any("." in row.cells for row in rows):
        rows = [row for row in rows if row.cells.strip(EMPTY)]
        margin = min(len(row.cells) - len(row.cells.lstrip(EMPTY)) for row in rows)
        rows = [row._replace(cells=row.cells[margin:].rstrip(EMPTY)) for row in rows]
        if holed := next((row for row in rows if EMPTY in row.cells), None):
            raise GridwalkError("empty_cell", holed.line, cell=margin + holed.cells.index(EMPTY) + 1)
        return rows
    if section.size:
        while len(rows) > section.height and not rows[-1].cells.strip(EMPTY):
            rows = rows[:-1]
        width = section.width
        rows = [row._replace(cells=row.cells.rstrip(EMPTY).ljust(width, EMPTY)) for row in rows]
    elif section.above and not rows[0].cells.strip(EMPTY):
        raise GridwalkError("empty_row", rows[0].line)
    elif any("o" in row.cells.lower() for row in rows):  # water that an editor trimmed off changes nothing
        width = max(len(row.cells) for row in rows)
        rows = [row._replace(cells=row.cells.ljust(width, EMPTY)) for row in rows]
    return [row._replace(cells=row.cells.replace(EMPTY, ".")) for row in rows]
