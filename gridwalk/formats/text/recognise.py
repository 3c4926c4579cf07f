"""Working out which formats an input holds. A format's module is loaded only if the input hints at it."""

import re
from collections.abc import Iterator, Sequence
from importlib import import_module

from gridwalk.board import MAX_SIDE, Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters
from gridwalk.formats.rows import Found
from gridwalk.formats.text import sections, start, tables
from gridwalk.puzzles import PUZZLES
from gridwalk.puzzles.contract import Puzzle

MAX_CELLS = 32 << 20  # in all; a few bytes of a spreadsheet can stand for a wide row
# In this order, each module's `read` gets the lines that those before it left.
# Plain words, in small letters: looking for a pattern instead takes seconds in the largest input.
HINTS = {
    "own_json": ("{",),
    "pzprv3": ("pzprv3",),
    "pencilbox": ("\n1 ", "\n. "),
    "text.addresses": ("gw", "&", "%26", "puzz.link", "pzv.jp", "goishi"),
    "text.fields": ("board", "cells", "grid", "map", "level", "data", "layout", "width", "col", "="),
    "text.levels": tuple("0123456789"),
    "text.lists": ('"', "'"),
}
JSON = r'[\s\[]*+\{\s*+"[a-z_]++"\s?:'
RUN_OF_CELLS = re.compile(r"[.*#xXoO \t,;|]*+")
RUN_SAMPLE_GAP = 1 << 20
# A line of cells with a dot, a circle or a full-width letter as Windows-1252, Japanese or Korean has it.
LEGACY_ROW = re.compile(
    rb"""(?m)^(?=.*[\x80-\xff])(?:[-.*#xXoOSURDL \t,;|"\r\x85\x8e\x95\xa0\xa5\xb7\xd7]|[\x81\xa1\xa2].|"""
    rb"\x82[\x60-\x9a]|\xa3[^0-9\xb0-\xb9]){1,9999}$"
)
SECOND_BYTE = f"(?<={characters.UNDECODED})[@-~]"  # of a Shift JIS character; it may look like a cell
NEAR = 3  # lines
SAVED_PAGE = r"(?i)<(?:html|body|param|embed|script)\b"


def read(data: str | bytes, candidates: Sequence[Puzzle]) -> list[Board]:
    content = characters.plain(characters.decode(data))
    if "\0" in content:
        raise GridwalkError("not_text")
    if characters.UNDECODED in content:
        if isinstance(data, bytes) and (row := LEGACY_ROW.search(data)):  # it would pass for a title
            raise GridwalkError("bad_encoding", data.count(b"\n", 0, row.start()) + 1)
        content = re.sub(SECOND_BYTE, "", content)
    _check_runs(content)
    content = _with_line_ends(content)
    table = tables.as_fields(content)
    try:
        found = _boards(table or content, candidates)
        if free := [each.board for each in found if not each.settles_start]:
            start.refuse_apart(_notes(table or content, found), free)
    except GridwalkError as error:
        from gridwalk.formats.text import culprit

        error.column = None if table else error.column
        raise culprit.cause(content, error, candidates) from None
    return [each.board for each in found]


def _boards(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    boards, cells = [], 0
    for found in _every_format(content, candidates):
        if (puzzle := PUZZLES[found.board.puzzle]) not in candidates:
            raise GridwalkError("other_puzzle", found.line, found=puzzle.title, expected=candidates[0].title)
        if (cells := cells + found.board.height * found.board.width) > MAX_CELLS:
            raise GridwalkError("input_too_large", found.line, limit=MAX_CELLS >> 20)
        boards.append(found)
    if not boards:
        raise GridwalkError("no_board")
    return sorted(boards, key=lambda found: found.line)


def _notes(content: str, boards: Sequence[Found]) -> str:
    """The lines that could give a start. In a saved page, those far from a board are markup."""
    if re.search(SAVED_PAGE, content):
        near = {line for found in boards for line in range(found.line - NEAR, found.last_line + NEAR + 1)}
        content = "".join(line if number in near else "\n" for number, line in characters.numbered(content))
    return _without(content, [found for found in boards if found.settles_start])


def _without(content: str, boards: Sequence[Found]) -> str:
    """With their lines left empty."""
    if not boards:
        return content
    taken = {line for found in boards for line in range(found.line, found.last_line + 1)}
    return "".join("\n" if number in taken else line for number, line in characters.numbered(content))


def _check_runs(content: str) -> None:
    """Refuses at once a line that runs on for twice the largest board, whatever its format."""
    longest, at = 2 * MAX_SIDE**2 + 1, 0
    while at + longest < len(content):
        run = RUN_OF_CELLS.match(content, at, at + longest)
        assert run  # it may be empty
        if run.end() == at + longest:
            raise GridwalkError("too_many_cols", content.count("\n", 0, at) + 1, limit=MAX_SIDE)
        at = run.end() + RUN_SAMPLE_GAP


def _with_line_ends(content: str) -> str:
    """A board copied as one string of a program, or from a page's source, has its line ends spelled out."""
    content = re.sub(r"<br ?/?>\n?", "\n", re.sub("</?pre>", "", content))
    is_one_line = "\n" not in content.strip() and not re.match(JSON, content)
    return content.replace("\\r\\n", "\n").replace("\\n", "\n") if is_one_line else content


def _hinted(lowered: str) -> list[str]:
    return [name for name, words in HINTS.items() if any(word in lowered for word in words)]


def _every_format(content: str, candidates: Sequence[Puzzle]) -> Iterator[Found]:
    is_first = True
    for name in _hinted(content.lower()):
        boards: list[Found] = import_module(f"gridwalk.formats.{name}").read(content, candidates)
        if boards and re.search(SAVED_PAGE, content):  # it repeats its board, and the rest is markup
            yield from {found.board: found for found in boards}.values()
            return
        if not boards:
            continue
        yield from boards
        is_first = False
        content = _without(content, boards)
    if is_first or sections.has_rows(content):
        yield from sections.read(content, candidates)
