"""A board in each of the formats that can be written."""

from typing import NamedTuple

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import coil, link, puzzlink
from gridwalk.puzzles import PUZZLES

FOR_ONE_PUZZLE = {"coil": ("slide", coil.write), "puzzlink": ("frog", puzzlink.write)}


class Written(NamedTuple):
    text: str
    drops_start: bool = False


def write_board(board: Board, form: str, site_url: str | None = None) -> Written:
    """`form` is text, link, coil or puzzlink."""
    if form == "text":
        return Written(str(board))
    if form == "link":
        return Written(link.address(link.encode(board), site_url))
    puzzle, write = FOR_ONE_PUZZLE[form]
    if board.puzzle != puzzle:
        raise GridwalkError("other_puzzle", found=PUZZLES[board.puzzle].title, expected=PUZZLES[puzzle].title)
    return Written(write(board), board.start is not None)
