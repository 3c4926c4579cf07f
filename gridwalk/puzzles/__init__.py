"""The one list of the puzzles. Each is a folder here, whose `PUZZLE` keeps the contract beside this file."""

from importlib import import_module

from gridwalk.board import Board
from gridwalk.errors import GridwalkError
from gridwalk.puzzles.contract import Puzzle

# A board that fits several puzzles belongs to the first.
NAMES = ("slide", "frog")

PUZZLES: dict[str, Puzzle] = {name: import_module(f"{__name__}.{name}").PUZZLE for name in NAMES}


def puzzle_named(name: str) -> Puzzle:
    if not isinstance(name, str) or name not in PUZZLES:
        raise GridwalkError("unknown_puzzle", puzzle=repr(name), allowed=" or ".join(sorted(PUZZLES)))
    return PUZZLES[name]


def require_puzzle(board: Board, name: str) -> None:
    """For a format that holds only one puzzle."""
    if board.puzzle != name:
        raise GridwalkError("other_puzzle", found=PUZZLES[board.puzzle].title, expected=PUZZLES[name].title)
