"""Working out which formats an input holds. A format's module is loaded only if the input hints at it."""

import re
from collections.abc import Iterator, Sequence
from importlib import import_module

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, text
from gridwalk.formats.rows import Found
from gridwalk.puzzle import Puzzle
from gridwalk.registry import PUZZLES

MAX_CELLS = 32 << 20  # in all; a few bytes of a spreadsheet can stand for a wide row
# In this order, each module's `read` gets the lines that those before it left.
HINTS = {
    "own_json": r'(?m)^[ \t\[]*+\{\s*+"[a-z_]++"\s?:',
    "pzprv3": r"pzprv3",
    "addresses": r"gw[0-9]|&(?:amp;)?y=|board(?:=|%3D)|puzz\.link|pzv\.jp|\?goishi",
    "lists": r"""[\[{(]\s*+["']""",
}
SAVED_PAGE = r"(?i)<(?:html|body|param|embed|script)\b"


def read(data: str | bytes, candidates: Sequence[Puzzle], max_side: int) -> list[Board]:
    content = characters.plain(data if isinstance(data, str) else characters.decode(data))
    content = _with_line_ends(content)
    boards, cells = [], 0
    for found in _every_format(content, candidates, max_side):
        if (puzzle := PUZZLES[found.board.puzzle]) not in candidates:
            raise GridwalkError("other_puzzle", found.line, found=puzzle.title, expected=candidates[0].title)
        if (cells := cells + found.board.height * found.board.width) > MAX_CELLS:
            raise GridwalkError("input_too_large", found.line, limit=MAX_CELLS >> 20)
        boards.append(found)
    if not boards:
        raise GridwalkError("unknown_link" if "://" in content else "no_board")
    return [found.board for found in sorted(boards, key=lambda found: found.line)]


def _with_line_ends(content: str) -> str:
    """A board copied as one string of a program, or from a page's source, has its line ends spelled out."""
    content = re.sub(r"<br ?/?>\n?", "\n", re.sub("</?pre>", "", content))
    is_one_line = "\n" not in content.strip() and not re.search(HINTS["own_json"], content)
    return re.sub(r"(?:\\r)?\\n", "\n", content) if is_one_line else content


def _every_format(content: str, candidates: Sequence[Puzzle], max_side: int) -> Iterator[Found]:
    is_first = True
    for name, hint in HINTS.items():
        if not re.search(hint, content):
            continue
        boards: list[Found] = import_module(f"gridwalk.formats.{name}").read(content, candidates, max_side)
        if boards and re.search(SAVED_PAGE, content):  # it repeats its board, and the rest is markup
            yield from {found.board: found for found in boards}.values()
            return
        yield from boards
        is_first = is_first and not boards
        taken = {line for found in boards for line in range(found.line, found.last_line + 1)}
        content = "".join("\n" if number in taken else line for number, line in characters.numbered(content))
    if is_first or text.has_rows(content):
        yield from text.read(content, candidates, max_side)
