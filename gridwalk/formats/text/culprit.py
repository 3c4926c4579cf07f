"""Why text that gave no board was refused: what in it looks like one, and what is wrong with that."""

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
    r"(?<![\w.])-?[0-9](?:([ \t,;|]{0,3})-?[0-9])(?:\1-?[0-9])++|[\[{] ?[0-9], ?[0-9] ?[\]}]"
)
MAX_ROW_GAP = 40  # characters of brackets or tags between two rows of digits
CELL_STRING = re.compile(r"[.Xx*#oO]{6,}")
MOST_KINDS = 5  # of characters in a drawing; prose has more


def check_digits(content: str, up_to_line: int | None) -> None:
    """Refuses a grid of digits, unless another fault comes before it."""
    before = None
    for row in DIGIT_ROW.finditer(content, 0, SEARCHED):
        if before and len(before[0]) == len(row[0]) and row.start() - before.end() <= MAX_ROW_GAP:
            between = content[before.end() : row.start()]
            if re.search(r"[\n\[{\"']", between) and not re.search(r"\w", re.sub("<[^<>]*>", "", between)):
                line = content.count("\n", 0, before.start()) + 1
                if up_to_line is None or line <= up_to_line:
                    raise GridwalkError("zeros_and_ones", line)
                return
        before = row


def no_board(content: str, candidates: Sequence[Puzzle]) -> GridwalkError:
    content = content[:SEARCHED]
    try:
        check_digits(content, None)
        fields.refuse_lone_cells(content)
        for rows in _drawings(content):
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


def _drawings(content: str) -> Iterator[list[Row]]:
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
