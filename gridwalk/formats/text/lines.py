"""What each line of board text is: a size, a row, a blank or prose."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from gridwalk.board import MAX_SIDE
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters
from gridwalk.formats.rows import Row, fold, fold_square
from gridwalk.puzzles import PUZZLES

EMPTY = "\0"  # stands for an empty cell of a spreadsheet
DELIMITERS = "\t;,|"
QUOTES = "\"'"
MAX_FURNITURE = 200  # characters; its pattern is not linear
MAX_LINE = 100_000  # characters; no row is longer, however it is padded, so no more are looked at
CELLS = frozenset().union(*(puzzle.spellings for puzzle in PUZZLES.values()))
PLAIN_CELLS = ".oO*#xX"  # the starts are left out, since they are common letters in prose

_SEPARATOR = r"[\s,;|\"']"
SIZE = re.compile(
    rf"{_SEPARATOR}*+([0-9]{{1,9}})(?:{_SEPARATOR}++|[xX*])(?:[xX*]\s++)?([0-9]{{1,9}}){_SEPARATOR}*+"
)
# The first digit comes before the look back, so that a search skips to digits.
SIZE_IN_LINE = re.compile(r"([0-9](?<!\S[0-9])[0-9]{0,8})[ \t]+([0-9]{1,9})(?!\S)")
PARTED_ROWS = re.compile(r"[^\s0-9]{2}[ \t]++[^\s0-9]|[^\s0-9][ \t]++[^\s0-9]{2}")
# Code fences, comment marks, the rule under a Markdown table's head, and Excel's note of its delimiter.
FURNITURE = re.compile(r"\s*+(?:(?:```|~~~)[a-z+]*+|/\*\*?|\*/|\|[-:| ]*-[-:| ]*+|sep=.)\s*+")
STRING_END = re.compile(r"""^(?:[\w ]{1,40}= ?)?(?:R"\(|"{1,3}|'{3})|(?:\)?"{1,3}|'{3});?$""")
QUOTATION = re.compile(r"\s*+(?:> ?){1,9}")
EMPHASIS = re.compile(r"^#++ (?=\w\w)|\*{2,3}(?=\w)|(?<=\w)\*{2,3}")
ROW_BEFORE_NOTE = re.compile(r"(?=.{0,2}\.)[.oO*#xXSURDL]{3}")  # as in "..*. start here"


class Kind(Enum):
    BLANK = auto()
    SIZE = auto()  # its row's cells are "ROWS COLS"
    ROW = auto()
    PROSE = auto()


class Line(NamedTuple):
    kind: Kind
    row: Row


def classified(content: str) -> Iterator[Line]:
    for number, source in characters.numbered(content):
        if source.isspace() and "\t" not in source:
            yield Line(Kind.BLANK, Row("", number, source.rstrip("\n")))
        elif len(bare := source.strip("\n")) <= MAX_SIDE and CELLS.issuperset(bare):
            yield Line(Kind.ROW, Row(bare, number))
        elif len(source) < MAX_FURNITURE and FURNITURE.fullmatch(source):
            yield Line(Kind.BLANK, Row("", number))
        else:
            quotation = QUOTATION.match(source)
            indent = quotation.end() if quotation else 0
            yield from _pieces(Row("", number, _unwrapped(bare[indent:]), indent))


def _unwrapped(source: str) -> str:
    """Blanks out the quotes of a string that runs over several lines, and code marks."""
    if source.count('"') % 2 or "'''" in source or '"""' in source:
        source = STRING_END.sub(lambda mark: " " * len(mark[0]), source)
    return source.replace("`", " ")


def _pieces(row: Row) -> Iterator[Line]:
    """One line is usually one thing, but a paste may have lost its line ends."""
    if size := SIZE.fullmatch(row.source):
        yield Line(Kind.SIZE, row._replace(cells=f"{size[1]} {size[2]}"))
        return
    first = SIZE_IN_LINE.match(row.source, len(row.source) - len(row.source.lstrip()))
    if not first or first[1][0] == "0" or is_prose(re.sub(r"[\s0-9]", "", row.source[:MAX_LINE])):
        yield _line(row)
        return
    size, has_parted_rows = first, bool(PARTED_ROWS.search(row.source, 0, MAX_LINE))
    while size:
        following = SIZE_IN_LINE.search(row.source, size.end())
        yield Line(Kind.SIZE, row._replace(cells=f"{size[1]} {size[2]}"))
        body = row.source[size.end() : following.start() if following else None]
        run_on = Row("", row.line, body, row.indent + size.end())
        for each in _run_on_rows(run_on, int(size[1]), int(size[2]), has_parted_rows):
            yield Line(Kind.ROW, each)
        size = following


def _run_on_rows(row: Row, height: int, width: int, has_parted_rows: bool) -> Iterator[Row]:
    """The rows that follow a size on its line.

    A board of one row or column has no spaces to show which. If others on the line do, it is rows first too.
    """
    if PARTED_ROWS.search(row.source, 0, MAX_LINE):
        for word in re.finditer(r"\S+", row.source):
            yield Row(word[0], row.line, "", row.indent + word.start())
    elif cells := re.sub(r"\s++", "", row.source):
        string = row._replace(cells=cells)
        if len(cells) != height * width:
            yield string
        elif has_parted_rows and min(height, width) == 1:
            yield from fold(string, width)
        else:
            yield from fold_square(string, height, width)


def _line(row: Row) -> Line:
    is_cut = len(row.source) > MAX_LINE and not row.source[MAX_LINE:].isspace()
    row = row._replace(source=row.source[:MAX_LINE])
    visible = re.sub(rf"{_SEPARATOR}+", "", EMPHASIS.sub("", row.source))
    is_words = is_prose(visible)
    if is_words and len(visible) > MAX_SIDE:
        return Line(Kind.PROSE, row._replace(cells=visible))
    delimiters = max(map(row.source.count, DELIMITERS))
    if is_cut or len(visible) > MAX_SIDE or delimiters > 2 * MAX_SIDE:  # with a margin
        raise GridwalkError("too_many_cols", row.line, limit=MAX_SIDE)
    cells = _cells(row.source.replace("\\*", "*").replace("\\#", "#"), is_words)
    return Line(Kind.PROSE if is_words else Kind.ROW if cells else Kind.BLANK, row._replace(cells=cells))


def is_prose(visible: str) -> bool:
    """When in doubt it is a row, so that a mistyped row gets an error and is not passed over as a title."""
    is_digits = len(visible) > 1 and not visible.strip("01")
    if is_digits or CELLS.issuperset(visible) or ROW_BEFORE_NOTE.match(visible):
        return False
    return sum(map(visible.count, PLAIN_CELLS)) < len(visible) / 2


def _cells(source: str, is_words: bool) -> str:
    text = source.strip(" ")
    if len(text) > 1 and text[0] == text[-1] == "|":  # a Markdown table
        text = text[1:-1]
    delimiter = next((delimiter for delimiter in DELIMITERS if delimiter in text), "\n")
    fields = [_unquoted(field) for field in text.split(delimiter)]
    if len(fields) > 1 and all(len(field) < 2 for field in fields):
        return "".join(field or EMPTY for field in fields)
    # Otherwise the delimiters only indent, pad or end a whole row.
    words = [word for field in fields for word in field.split()]
    is_one_row = is_words or len(words) == 1 or all(len(word) == 1 or not word.strip(".") for word in words)
    return ("" if is_one_row and not _are_several_rows(words) else " ").join(words)


def _are_several_rows(words: list[str]) -> bool:
    return len(words) > 1 and len(words[0]) > 1 and all(len(word) == len(words[0]) for word in words)


def _unquoted(field: str) -> str:
    field = field.strip()
    if field[:1] in QUOTES:  # a program puts a comma or a plus after each row
        field = field.rstrip(",;+ ")
    is_quoted = len(field) > 1 and field[0] == field[-1] and field[0] in QUOTES
    return field.strip(QUOTES + " ") if is_quoted else field
