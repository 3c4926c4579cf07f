"""Boards that stand in one word: our links, Coil strings and puzz.link addresses."""

import re
from collections.abc import Sequence

from gridwalk.board import Board
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats import characters, coil, link, packs, puzzlink
from gridwalk.formats.rows import Found
from gridwalk.formats.text import fields
from gridwalk.puzzles.contract import Puzzle

ESCAPES = {"&amp;": "&", "&#38;": "&", "%26": "&", "%3D": "=", "%2F": "/", "\\/": "/", "%3F": "?"}
CUT_BEFORE_CELLS = re.compile(r"x=([0-9]{1,9})&y=([0-9]{1,9})&(?:b|bo|boa|boar|board)?$")
MAY_HOLD_ONE = re.compile(r"[&%?]|gw[0-9]|^goishi/")
SHORTEST_BARE_CODE = 8  # amid other words, a shorter one is more likely a name such as gw2


def read(content: str, candidates: Sequence[Puzzle]) -> list[Found]:
    found = []
    for number, line in characters.numbered(content):
        words = (word for word in re.finditer(r"\S+", line) if MAY_HOLD_ONE.search(word[0]))
        try:
            groups = [group for word in words for group in _in_word(word, candidates)]
        except GridwalkError as error:
            raise at_line(error, number) from None
        # Markdown writes a link twice, as its text and as its target.
        for boards, is_link in dict.fromkeys(groups):
            found += [Found(board, number, number, is_link) for board in boards]
    return found


def _in_word(word: re.Match[str], candidates: Sequence[Puzzle]) -> list[tuple[tuple[Board, ...], bool]]:
    """The boards of each address, and whether it is our link, which says if there is a start."""
    is_alone = len(word.string) - len(word[0]) <= 1
    text = re.sub("|".join(map(re.escape, ESCAPES)), lambda escape: ESCAPES[escape[0]], word[0])
    codes = [
        code
        for code in link.find_codes(word[0])
        if len(code) >= SHORTEST_BARE_CODE or is_alone or f"#{code}" in word[0]
    ]
    if (cut := CUT_BEFORE_CELLS.search(text)) and not coil.PATH.search(text):
        raise GridwalkError("cell_count", found=0, expected=int(cut[1]) * int(cut[2]))
    try:
        boards = fields.read_whole(text, candidates) + puzzlink.read(text)
    except GridwalkError as error:
        error.line, error.column = None, error.column and error.column + word.start()
        raise
    return [((board,), False) for board in boards] + [(packs.decode(code).boards, True) for code in codes]
