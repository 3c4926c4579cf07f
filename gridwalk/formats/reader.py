"""The one reader behind the API, the command line and the page."""

from gridwalk.board import MAX_SIDE, Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import coil, link, text
from gridwalk.registry import PUZZLES, puzzle_named

MAX_INPUT_MIB = 32
MAX_INPUT = MAX_INPUT_MIB << 20


def read_boards(data: str | bytes, puzzle: str | None = None, max_side: int = MAX_SIDE) -> list[Board]:
    """Every board in the input, which must all be of `puzzle` if that is given."""
    if len(data) > MAX_INPUT:
        raise GridwalkError("input_too_large", limit=MAX_INPUT_MIB)
    content = data.removeprefix("\ufeff") if isinstance(data, str) else _decode(data)
    candidates = list(PUZZLES.values()) if puzzle is None else [puzzle_named(puzzle)]
    boards = [link.decode(code, max_side)[0] for code in link.find_codes(content)]
    boards = boards or coil.read(content, max_side) or text.read(content, candidates, max_side)
    if not boards:
        raise GridwalkError("no_board")
    for board in boards:
        if puzzle not in (None, board.puzzle):
            raise GridwalkError(
                "other_puzzle", found=PUZZLES[board.puzzle].title, expected=candidates[0].title
            )
    return boards


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise GridwalkError("bad_encoding", data.count(b"\n", 0, error.start) + 1) from None
