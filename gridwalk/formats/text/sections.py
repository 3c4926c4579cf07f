"""Board text: an optional `ROWS COLS` line, then the rows, perhaps amid titles and notes."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from gridwalk.board import MAX_SIDE, check_size
from gridwalk.errors import GridwalkError
from gridwalk.formats.rows import Found, Row, check_lengths, fitting_puzzle, fold, fold_square, to_board
from gridwalk.formats.text import spaces, titles
from gridwalk.formats.text.lines import CELLS, EMPTY, PLAIN_CELLS, Kind, Line, classified
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.contract import Puzzle

HEADING = re.compile(r"#+ \S+")  # made of cells, it could be a title or a row
NUMBER = re.compile(f"[0-9]{{1,9}}{EMPTY}*")
TITLE_LINES = 4


class Section:
    """A size line, if there is one, and what follows it up to the next board."""

    def __init__(self, size: Row | None) -> None:
        self.size = size
        self.height, self.width = map(int, size.cells.split()) if size else (0, 0)
        self.rows: list[Row] = []
        self.titles: deque[Row] = deque(maxlen=TITLE_LINES)  # the last prose before the rows
        self.below: Row | None = None  # the first prose after them
        self.latest: Row | None = None  # the last prose after them
        self.blank_widths: dict[int, int] = {}  # of the lines of spaces alone, which may be rows
        self.is_one_of_several = False  # with no size line, but set apart by its title or its walls

    def ends_before(self, row: Row) -> bool:
        """With no size line: whether this row begins another board."""
        if self.size or not self.rows or row.line <= self.rows[-1].line + 1:
            return False
        is_titled = self.below and self.above and self.latest and titles.are_alike(self.above, self.latest)
        return bool(is_titled) or (not row.cells.strip(spaces.WALLS) and titles.is_walled_in(self.rows))

    def add(self, line: Line) -> None:
        if line.kind is Kind.PROSE and not self.rows:
            self.titles.append(line.row)
        elif line.kind is Kind.PROSE:
            self.below, self.latest = self.below or line.row, line.row
        elif line.kind is Kind.BLANK and len(self.blank_widths) < MAX_SIDE:
            self.blank_widths[line.row.line] = len(line.row.source)
        elif line.kind is Kind.ROW and not self._is_note(line.row):
            if self.below and line.row.cells.strip(EMPTY):  # that was a mistyped row, or a stray line
                if not self.size and not titles.may_be_row(self.below, self.rows[-1]):
                    fitting_puzzle(_without_empty_cells(self), list(PUZZLES.values()))
                    raise GridwalkError("stray_line", self.below.line)
                self.rows.append(self.below)
                self.below = None
            if not self.below:
                self.rows.append(line.row)
            if len(self.rows) > 2 * MAX_SIDE:  # a spreadsheet may add empty rows
                raise GridwalkError("too_many_rows", line.row.line, limit=MAX_SIDE)

    def _is_note(self, row: Row) -> bool:
        """After a board that is complete: the next one's title, a rule, or the expected moves."""
        if not self.size or len(self.rows) < self.height:
            return False
        could_be_one_more = len(row.cells) == self.width and (
            "." in row.cells or row.line == self.rows[-1].line + 1
        )
        return not could_be_one_more and _is_no_row(row)

    @property
    def above(self) -> Row | None:
        return self.titles[-1] if self.titles else None

    @property
    def has_cells(self) -> bool:
        return any(row.cells.strip(EMPTY) for row in self.rows)


def read(content: str, candidates: Sequence[Puzzle]) -> Iterator[Found]:
    announced = None  # a number of cases, above them all
    cases = 0
    for section in _sections(content):
        if not cases and not section.size and section.above and NUMBER.fullmatch(section.above.cells):
            announced = section.above
        if section.size or section.has_cells:
            rows = _rows(section, candidates)
            board = to_board(rows, candidates)
            if cases and not section.size and not section.is_one_of_several:
                raise GridwalkError("missing_size", rows[0].line)
            if section.is_one_of_several and section.above:
                titles.check_size_in(section.above, rows)
            cases += 1
            yield Found(board, (section.size or rows[0]).line, rows[-1].line)
    if announced and cases and cases != (expected := int(announced.cells.strip(EMPTY))):
        raise GridwalkError("case_count", announced.line, found=cases, expected=expected)


def has_rows(content: str) -> bool:
    """Two or more, since a lone `...` in a message is no board."""
    found = (line for line in classified(content) if line.kind in (Kind.ROW, Kind.SIZE))
    return len(list(islice(found, 2))) == 2


def _sections(content: str) -> Iterator[Section]:
    section = Section(None)
    for line in classified(content):
        if line.kind is Kind.ROW and section.ends_before(line.row):
            ended, section = section, Section(None)
            section.titles.extend([ended.latest] if ended.latest else [])
            ended.is_one_of_several = section.is_one_of_several = True
            yield ended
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
        section = Section(line.row)
        if section.height == section.width == 0:  # how some judges end their input
            section = Section(None)
        else:
            check_size(section.height, section.width, line.row.line)
    yield section


def _is_no_row(row: Row) -> bool:
    """For a line that is known to lie outside every board's size."""
    cells = set(row.cells) - {EMPTY}
    is_word = row.cells.isalpha() and not cells.isdisjoint("urdls")
    return bool(cells) and (is_word or len(cells) == 1 or not cells <= CELLS or cells.isdisjoint(PLAIN_CELLS))


def _rows(section: Section, candidates: Sequence[Puzzle]) -> list[Row]:
    rows = _with_dots(section)
    if _lost_its_line_ends(rows):
        rows = [rows[0]._replace(cells=word) for word in rows[0].cells.split()]
    if section.size:
        _check_against_size(section, section.size, rows, candidates)
        return rows
    if section.above and NUMBER.fullmatch(section.above.cells):
        raise GridwalkError("bad_size", section.above.line)
    if len(rows) == 1:
        rows = _folded_by_title(rows[0], section.titles)
    spacing = rows[1].line - rows[0].line if len(rows) > 1 else 1
    beside = () if titles.is_walled_in(rows) else ((section.above, rows[0]), (section.below, rows[-1]))
    for prose, neighbour in beside:
        if prose and abs(prose.line - neighbour.line) <= spacing and titles.may_be_row(prose, neighbour):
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


def _lost_its_line_ends(rows: list[Row]) -> bool:
    return len(rows) == 1 and " " in rows[0].cells and len(set(map(len, rows[0].cells.split()))) == 1


def _with_dots(section: Section) -> list[Row]:
    """The rows, with a dot for each space or empty cell that stands for one."""
    rows, size = section.rows, section.size
    lengths = [len(row.cells) for row in rows if " " not in row.cells]
    is_complete = size and lengths == [section.width] * section.height
    is_run_on = (size and rows and rows[0].line == size.line) or _lost_its_line_ends(rows)
    drawn = spaces.drawn(rows) if rows and not is_complete and not is_run_on else None
    if drawn and size:
        return spaces.with_size(drawn, section.blank_widths, size)
    if drawn and not spaces.only_part_the_cells(drawn):
        return spaces.without_size(drawn, section.blank_widths)
    return _without_empty_cells(section)


def _folded_by_title(row: Row, above: Iterable[Row]) -> list[Row]:
    """A single row with as many cells as a size above it gives is a whole board, without its line ends."""
    text = " ".join(title.source for title in above)
    for first, second in pairwise(map(int, re.findall("[0-9]{1,9}", text))):
        if min(first, second) > 1 and first * second == len(row.cells):
            width = re.search(rf"(?i)\b(?:width|cols|columns|w)\W{{1,3}}({first}|{second})\b", text)
            return fold(row, int(width[1])) if width else fold_square(row, first, second)
    return [row]


def _check_against_size(section: Section, size: Row, rows: list[Row], candidates: Sequence[Puzzle]) -> None:
    height, width = section.height, section.width
    if height != width and len(rows) == width and all(len(row.cells) == height for row in rows):
        raise GridwalkError("swapped_size", size.line, rows=height, cols=width)
    mistyped = [prose for prose in (section.above, section.below) if prose and len(rows) < height]
    fitting_puzzle(sorted([*rows[:height], *mistyped], key=lambda row: row.line), candidates)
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
    return [row._replace(cells=row.cells.replace(EMPTY, ".")) for row in rows]
