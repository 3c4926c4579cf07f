"""The one reader behind the API, the command line and the page."""

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import exact
from gridwalk.puzzles import PUZZLES, puzzle_named

MAX_INPUT_MIB = 32
MAX_INPUT = MAX_INPUT_MIB << 20


def check_length(data: str | bytes) -> None:
    if len(data) > MAX_INPUT:
        raise GridwalkError("input_too_large", limit=MAX_INPUT_MIB)


def read_boards(data: str | bytes, puzzle: str | None = None) -> list[Board]:
    """Every board in the input, which must all be of `puzzle` if that is given."""
    check_length(data)
    candidates = list(PUZZLES.values()) if puzzle is None else [puzzle_named(puzzle)]
    if boards := exact.read(data, candidates):
        return boards
    from gridwalk.formats.text import recognise  # loading it takes as long as solving a small board

    return recognise.read(data, candidates)
