"""A board in each of the formats that can be written."""

from typing import NamedTuple

from gridwalk.board import Board
from gridwalk.formats import coil, link, puzzlink

FORMS = ("text", "coil", "puzzlink", "link")
FOR_ONE_PUZZLE = {"coil": coil.write, "puzzlink": puzzlink.write}


class Written(NamedTuple):
    text: str
    drops_start: bool = False


def write_board(board: Board, form: str, site_url: str | None = None) -> Written:
    if form == "text":
        return Written(str(board))
    if form == "link":
        return Written(link.address(link.encode(board), site_url))
    return Written(FOR_ONE_PUZZLE[form](board), board.start is not None)
