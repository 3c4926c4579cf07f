"""Boards that stand in one word: our links, Coil strings and puzz.link addresses."""

import re
from collections.abc import Sequence

from gridwalk.board import Board
from gridwalk.errors import GridwalkError, at_line
from gridwalk.formats import characters, coil, link, puzzlink
from gridwalk.formats.rows import Found
from gridwalk.puzzle import Puzzle

ESCAPES = {"&amp;": "&", "&#38;": "&", "%26": "&", "%3D": "=", "%2F": "/", "\\/": "/", "%3F": "?"}
SHORTEST_BARE_CODE = 8  # amid other words, a shorter one is more likely a name such as gw2


def read(content: str, candidates: Sequence[Puzzle], max_side: int) -> list[Found]:
    found = []
    for number, line in characters.numbered(content):
        try:
            boards = [board for word in re.finditer(r"\S+", line) for board in _in_word(word, max_side)]
        except GridwalkError as error:
            raise at_line(error, number) from None
        # Markdown writes a link twice, as its text and as its target.
        found += [Found(board, number, number) for board in dict.fromkeys(boards)]
    return found


def _in_word(word: re.Match[str], max_side: int) -> list[Board]:
    is_alone = len(word.string) - len(word[0]) <= 1
    text = re.sub("|".join(map(re.escape, ESCAPES)), lambda escape: ESCAPES[escape[0]], word[0])
    codes = [
        code
        for code in link.find_codes(word[0])
        if len(code) >= SHORTEST_BARE_CODE or is_alone or f"#{code}" in word[0]
    ]
    try:
        boards = coil.read(text, max_side) + puzzlink.read(text, max_side)
    except GridwalkError as error:
        error.column = error.column and error.column + word.start()
        raise
    return boards + [link.decode(code, max_side)[0] for code in codes]
