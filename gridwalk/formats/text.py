"""Board text: an optional `ROWS COLS` line, then the rows, perhaps amid titles and notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from gridwalk.board import MAX_SIDE, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.lines import CELLS, DELIMITERS, EMPTY, PLAIN_CELLS, Kind, Line, classified
from gridwalk.formats.rows import Found, Row, check_lengths, fitting_puzzle, to_board
from gridwalk.puzzle import Puzzle
from gridwalk.registry import PUZZLES

HEADING = re.compile(r"#+ \S+")  # made of cells, it could be a title or a row
NUMBER = re.compile(f"[0-9]{{1,9}}{EMPTY}*")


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
        elif line.kind is Kind.ROW and not self._is_note(line.row):
            if self.below and line.row.cells.strip(EMPTY):  # that was a mistyped row, then
                self.rows.append(self.below)
                self.below = None
            if not self.below:
                self.rows.append(line.row)
            if len(self.rows) > 2 * self.max_side:  # a spreadsheet may add empty rows
                raise GridwalkError("too_many_rows", line.row.line, limit=self.max_side)

    def _is_note(self, row: Row) -> bool:
        """After a board that is complete: the next one's title, a rule, or the expected moves."""
        if not self.size or len(self.rows) < self.height:
            return False
        could_be_one_more = len(row.cells) == self.width and (
            "." in row.cells or row.line == self.rows[-1].line + 1
        )
        return not could_be_one_more and _is_no_row(row)

    @property
    def has_cells(self) -> bool:
        return any(row.cells.strip(EMPTY) for row in self.rows)


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> Iterator[Found]:
    announced = None  # a number of cases, above them all
    cases = 0
    for section in _sections(content, max_side):
        if not cases and not section.size and section.above and NUMBER.fullmatch(section.above.cells):
            announced = section.above
        if section.size or section.has_cells:
            rows = _rows(section, candidates)
            board = to_board(rows, candidates, max_side)
            if cases and not section.size:
                raise GridwalkError("missing_size", rows[0].line)
            cases += 1
            yield Found(board, (section.size or rows[0]).line, rows[-1].line)
    if announced and cases and cases != (expected := int(announced.cells.strip(EMPTY))):
        raise GridwalkError("case_count", announced.line, found=cases, expected=expected)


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
        if not section.size and line.row.cells == "0 0":
            raise GridwalkError("zero_size", line.row.line)
        if not section.size and section.has_cells:
            if len(section.rows) > 1 or not _is_no_row(section.rows[0]):
                fitting_puzzle(section.rows, list(PUZZLES.values()))
                raise GridwalkError("missing_size", section.rows[0].line)
            section.rows.clear()
        yield section
        section = Section(line.row, max_side)
        if section.height == section.width == 0:  # how some judges end their input
            section = Section(None, max_side)
        else:
            check_size(section.height, section.width, line.row.line, max_side)
    yield section


def _is_no_row(row: Row) -> bool:
    """For a line that is known to lie outside every board's size."""
    cells = set(row.cells) - {EMPTY}
    is_word = row.cells.isalpha() and not cells.isdisjoint("urdls")
    return bool(cells) and (is_word or len(cells) == 1 or not cells <= CELLS or cells.isdisjoint(PLAIN_CELLS))


def _rows(section: Section, candidates: Sequence[Puzzle]) -> list[Row]:
    rows = _without_empty_cells(section)
    if len(rows) == 1 and " " in rows[0].cells and len(set(map(len, rows[0].cells.split()))) == 1:
        rows = [rows[0]._replace(cells=word) for word in rows[0].cells.split()]  # the line ends were lost
    if section.size:
        _check_against_size(section, section.size, rows, candidates)
        return rows
    if section.above and NUMBER.fullmatch(section.above.cells):
        raise GridwalkError("bad_size", section.above.line)
    spacing = rows[1].line - rows[0].line if len(rows) > 1 else 1
    for prose, neighbour in ((section.above, rows[0]), (section.below, rows[-1])):
        if prose and abs(prose.line - neighbour.line) <= spacing and _may_be_row(prose, neighbour):
            fitting_puzzle([prose], candidates)  # raises, and names the first character that is no cell
    if len(rows) > 1 and HEADING.fullmatch(rows[0].source) and " " not in rows[1].source.strip():
        raise GridwalkError(
            "bad_cell", rows[0].line, rows[0].source.index(" ") + 1, cell="' '", allowed="[# . *]"
        )
    gaps = [after for before, after in pairwise(rows) if after.line > before.line + 1]
    is_table = "|" in rows[0].source
    if gaps and len(gaps) < len(rows) - 1 and not (is_table and gaps == rows[1:2]):
        raise GridwalkError("blank_line", gaps[0].line - 1)
    return rows


def _may_be_row(prose: Row, row: Row) -> bool:
    """Whether a line beside the board's row is more likely a slip than a title."""
    width, words = len(row.cells), re.split(f"[\\s{DELIMITERS}]", prose.source.strip())
    runs = re.findall(f"[{re.escape(PLAIN_CELLS)}SURDL]+", prose.cells)
    holds_a_row = any(len(run) >= max(width, 3) for run in runs) or any(
        len(word) == width > 1 and CELLS.issuperset(word) and "." in word for word in words
    )
    delimiter = next((delimiter for delimiter in DELIMITERS if delimiter in row.source), None)
    has_a_cell = delimiter is not None and any(field in CELLS for field in prose.source.split(delimiter))
    is_one_word = len(words) == 1 or max(map(len, words)) == 1 or "." in prose.cells
    # A word without a trace of a cell is taken for a title unless it is exactly as wide as a row.
    slack = 0 if CELLS.isdisjoint(prose.cells) and prose.line < row.line else 1
    return holds_a_row or has_a_cell or (is_one_word and abs(len(prose.cells) - width) <= slack)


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
        if not any(row.source for row in rows if "." in row.cells):  # no spreadsheet, so commas for dots
            raise GridwalkError("empty_cell", next(row.line for row in rows if EMPTY in row.cells), cell=1)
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
