"""Working out which format an input is in. Each format's module is loaded only if the input hints at it."""

import re
from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import characters, text
from gridwalk.puzzle import Puzzle
from gridwalk.registry import PUZZLES

Placed = tuple[int, Board]  # with its line


def read(data: str | bytes, candidates: list[Puzzle], max_side: int) -> list[Board]:
    content = characters.plain(data if isinstance(data, str) else characters.decode(data))
    placed = _read(content, candidates, max_side)
    if not placed:
        raise GridwalkError("unknown_link" if "://" in content else "no_board")
    for line, board in placed:
        if (found := PUZZLES[board.puzzle]) not in candidates:
            raise GridwalkError("other_puzzle", line, found=found.title, expected=candidates[0].title)
    return [board for _, board in placed]


def _read(content: str, candidates: list[Puzzle], max_side: int) -> list[Placed]:
    if re.search(r'^[ \t\[]*\{\s{0,99}"[a-z_]{1,20}"\s?:', content, re.MULTILINE):
        from gridwalk.formats import own_json

        return own_json.read(content, candidates, max_side)
    if "pzprv3" in content:
        from gridwalk.formats import pzprv3

        if files := pzprv3.read(content, max_side):
            return files
    if re.search("gw[0-9]|board=|puzz\\.link|pzv\\.jp|\\?goishi", content) and (
        links := list(_links(content, max_side))
    ):
        if re.search("<(?:html|body|param|embed|script)\\b", content, re.IGNORECASE):
            return list({board: (line, board) for line, board in links}.values())  # a page repeats its board
        taken = {line for line, _ in links}
        rest = "".join("\n" if number in taken else line for number, line in characters.lines(content))
        written = text.read(rest, candidates, max_side) if text.has_rows(rest) else []
        return sorted(links + written, key=lambda placed: placed[0])
    if re.search(r"""[\[{(]\s*["']""", content):
        from gridwalk.formats import lists

        if listed := lists.read(content, candidates, max_side):
            return listed
    return text.read(content, candidates, max_side)


def _links(content: str, max_side: int) -> Iterator[Placed]:
    """Boards that stand in one word: our links, Coil strings and puzz.link addresses."""
    from gridwalk.formats import coil, link, puzzlink

    for number, line in characters.lines(content):
        try:
            boards = [link.decode(code, max_side)[0] for code in link.find_codes(line)]
            boards = coil.read(line, max_side) + puzzlink.read(line, max_side) + boards
        except GridwalkError as error:
            raise error.at_line(number) from None
        # Markdown writes a link twice, as its text and as its target.
        yield from ((number, board) for board in dict.fromkeys(boards))
