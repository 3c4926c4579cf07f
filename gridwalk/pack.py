"""An ordered list of boards, with a title and an author."""

import re
from dataclasses import dataclass

from gridwalk.board import Board
from gridwalk.errors import GridwalkError

MAX_BOARDS = 200
MAX_CHARACTERS = 100
# No SVG or HTML file can hold these.
NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Pack:
    boards: tuple[Board, ...]
    title: str = ""
    author: str = ""

    def __post_init__(self) -> None:
        if not 0 < len(self.boards) <= MAX_BOARDS:
            raise GridwalkError("bad_argument", name="a pack", expected=f"1 to {MAX_BOARDS} boards")
        for name, text in (("the title", self.title), ("the author", self.author)):
            if not isinstance(text, str) or len(text) > MAX_CHARACTERS or NOT_TEXT.search(text):
                expected = f"one line of text, of at most {MAX_CHARACTERS} characters"
                raise GridwalkError("bad_argument", name=name, expected=expected)
