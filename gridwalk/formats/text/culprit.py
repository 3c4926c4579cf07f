"""Why an input was refused, where the reader's own error would mislead or say too little."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, coil
from gridwalk.formats.rows import Row, fitting_puzzle
from gridwalk.formats.text import fields
from gridwalk.puzzles.contract import Puzzle

SEARCHED = 1 << 20  # characters; a board that begins later is not plain to see
# Three digits or more, side by side or evenly parted; in brackets, two will do.
DIGIT_ROW = re.compile(
    r"(?<![\w.])-?[0-9](?:([ \t,;|]{0,3})-?[0-9])(?>(?:\1-?[0-9])+)|[\[{] ?[0-9], ?[0-9] ?[\]}]"
)
MAX_ROW_GAP = 40  # characters of brackets or tags between two rows of digits
CELL_STRING = re.compile(r"[.Xx*#oO]{6,}")
MOST_KINDS = 5  # of characters in a grid; prose has more


def cause(content: str, error: GridwalkError, candidates: Sequence[Puzzle]) -> GridwalkError:
    content = content[:SEARCHED]
    undecoded = [number for number, line in characters.numbered(content) if characters.UNDECODED in line]
    if undecoded and (error.line is None or error.line in undecoded):
        return GridwalkError("bad_encoding", error.line or undecoded[0])
    digits = _line_of_digits(content)
    if digits and (error.line is None or digits <= error.line or error.kind == "json_without_board"):
        return GridwalkError("zeros_and_ones", digits)
    return _no_board(content, candidates) if error.kind == "no_board" else error


def _line_of_digits(content: str) -> int | None:
    """Where the first grid of digits begins."""
    before = None
    for row in DIGIT_ROW.finditer(content):
        if before and len(before[0]) == len(row[0]) and row.start() - before.end() <= MAX_ROW_GAP:
            between = content[before.end() : row.start()]
            if re.search(r"[\n\[{\"']", between) and not re.search(r"\w", re.sub("<[^<>]*>", "", between)):
                return content.count("\n", 0, before.start()) + 1
        before = row
    return None


def _no_board(content: str, candidates: Sequence[Puzzle]) -> GridwalkError:
    """What in the text looks like a board, and what is wrong with that."""
    if line := fields.line_of_cells(content):
        return GridwalkError("missing_field", line)
    try:
        for rows in _grids(content):
            fitting_puzzle(rows, candidates)
    except GridwalkError as error:
        return error
    if found := coil.PATH.search(content) and coil.COORDINATE.search(content):
        return GridwalkError("only_a_walk", content.count("\n", 0, found.start()) + 1)
    if "://" in content:
        return GridwalkError("unknown_link")
    if found := CELL_STRING.search(content):
        return GridwalkError("cells_amid_text", content.count("\n", 0, found.start()) + 1)
    return GridwalkError("no_board")


def _grids(content: str) -> Iterator[list[Row]]:
    """Two rows running that are made of a few kinds of character, whichever those are."""
    before = None
    for number, line in characters.numbered(content):
        quoted = [
            Row(each[2], number, "", each.start(2))
            for each in islice(re.finditer(r"""(["'])(.+?)\1""", line[:1000]), 9)
        ]
        for row in quoted or [Row(re.sub(r"[\s,;|]", "", line), number, line)]:
            cells = before.cells + row.cells if before else ""
            is_few = len(set(cells)) <= min(MOST_KINDS, len(cells) // 2)
            is_even = before and (
                len(before.cells) == len(row.cells) or len(before.source) == len(row.source)
            )
            if before and before.cells and row.cells and is_even and is_few:
                yield [before, row]
            before = row
