"""The one reader behind the API, the command line and the page."""

from gridwalk.board import MAX_SIDE, Board
from gridwalk.errors import GridwalkError
from gridwalk.formats import link, text
from gridwalk.registry import PUZZLES, puzzle_named

MAX_INPUT_MIB = 32
MAX_INPUT = MAX_INPUT_MIB << 20


def read_boards(
    data: str | bytes, puzzle: str | None = None, *, prefer: str | None = None, max_side: int = MAX_SIDE
) -> list[Board]:
    """Every board in the input. `puzzle` is binding; `prefer` decides only where the cells do not."""
    if len(data) > MAX_INPUT:
        raise GridwalkError("input_too_large", limit=MAX_INPUT_MIB)
    content = data.removeprefix("\ufeff") if isinstance(data, str) else _decode(data)
    if puzzle is None:
        candidates = sorted(PUZZLES.values(), key=lambda candidate: candidate.name != prefer)
    else:
        candidates = [puzzle_named(puzzle)]
    if codes := link.CODE.findall(content):
        return [link.decode(code, max_side)[0] for code in codes]
    if boards := text.read(content, candidates, max_side):
        return boards
    raise GridwalkError("no_board")


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise GridwalkError("bad_encoding", data.count(b"\n", 0, error.start) + 1) from None
