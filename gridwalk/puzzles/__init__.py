"""The one list of the puzzles. Each is a folder here, whose `PUZZLE` keeps the contract beside this file."""

from collections.abc import Iterator
from importlib import import_module

from gridwalk.board import Board, Cell, Walk
from gridwalk.errors import GridwalkError
from gridwalk.puzzles.contract import Puzzle

# A board that fits several puzzles belongs to the first.
NAMES = ("slide", "frog")

PUZZLES: dict[str, Puzzle] = {name: import_module(f"{__name__}.{name}").PUZZLE for name in NAMES}


NAMED = {**{game.name: puzzle for puzzle in PUZZLES.values() for game in puzzle.games}, **PUZZLES}


def puzzle_named(name: str) -> Puzzle:
    """By its own name, or that of one of its games."""
    if not isinstance(name, str) or name not in NAMED:
        raise GridwalkError("unknown_puzzle", puzzle=repr(name), allowed=" or ".join(sorted(NAMED)))
    return NAMED[name]


def stops_of(board: Board, walk: Walk) -> Iterator[Cell]:
    """The start, and the end of each move. The walk must be legal."""
    walker = PUZZLES[board.puzzle].walker(board, walk.start)
    yield walker.at
    for direction in walk.moves:
        walker.move(direction)
        yield walker.at


def solves(board: Board, walk: Walk) -> bool:
    """For the readers, where only that can tell what an input means."""
    puzzle, (row, col) = PUZZLES[board.puzzle], walk.start
    if not (0 <= row < board.height and 0 <= col < board.width) or board.rows[row][col] == puzzle.non_target:
        return False
    walker = puzzle.walker(board, walk.start)
    return not any(map(walker.move, walk.moves)) and not walker.unvisited()


def require_puzzle(board: Board, name: str) -> None:
    """For a format that holds only one puzzle."""
    if board.puzzle != name:
        raise GridwalkError("other_puzzle", found=PUZZLES[board.puzzle].title, expected=PUZZLES[name].title)
