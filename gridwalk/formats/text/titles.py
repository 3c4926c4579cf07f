"""Prose beside a board that has no size line: a title, or a mistyped row."""

import re
from collections.abc import Sequence

from gridwalk.errors import GridwalkError
from gridwalk.formats.characters import UNDECODED
from gridwalk.formats.rows import Row
from gridwalk.formats.text.lines import CELLS, DELIMITERS, PLAIN_CELLS
from gridwalk.formats.text.spaces import WALLS

SIZE = re.compile(r"(?<![0-9])([0-9]{1,4}) ?(?:[xX*]|by) ?([0-9]{1,4})(?![0-9])")
FRAME = 2  # the rows or columns of wall round a board, which its title may not count


def size_in(title: Row) -> list[int]:
    """The two sides, the smaller first, since titles have them in either order. Or nothing."""
    size = SIZE.search(title.source)
    return sorted(map(int, size.groups())) if size else []


def are_alike(first: Row, second: Row) -> bool:
    """Titles of one series: both hold a size, or they begin with the same word."""
    words = [re.findall(rf"[^\W\d]+|{UNDECODED}", title.source)[:1] for title in (first, second)]
    return bool(size_in(first) and size_in(second)) or words[0] == words[1] != []


def check_size_in(title: Row, rows: Sequence[Row]) -> None:
    size, height, width = size_in(title), len(rows), len(rows[0].cells)
    if size and sorted((height, width)) not in (size, [side + FRAME for side in size]):
        raise GridwalkError("title_size", title.line, rows=height, cols=width)


def is_walled_in(rows: Sequence[Row]) -> bool:
    """Then the board is plainly whole, and no line beside it is a row of it."""
    if len(rows) < 3 or rows[-1].line - rows[0].line != len(rows) - 1:
        return False
    top, bottom = rows[0].cells, rows[-1].cells
    if len(top) != len(bottom) or (top + bottom).strip(WALLS):
        return False
    return not "".join(row.cells[:1] + row.cells[-1:] for row in rows).strip(WALLS)


def may_be_row(prose: Row, row: Row) -> bool:
    """Whether a line beside the board's row is more likely a mistyped row than a title."""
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
    is_as_wide = abs(len(prose.cells) - width) <= slack or len(prose.source.strip()) == width > len(
        prose.cells
    )
    return holds_a_row or has_a_cell or (is_one_word and is_as_wide and UNDECODED not in prose.cells)
