"""The one place that lists the puzzles."""

from gridwalk.errors import GridwalkError
from gridwalk.frog import KaeruJump
from gridwalk.puzzle import Puzzle
from gridwalk.slide import FullBoard

# A board that fits several puzzles belongs to the first.
PUZZLES: dict[str, Puzzle] = {puzzle.name: puzzle for puzzle in (FullBoard(), KaeruJump())}


def puzzle_named(name: str) -> Puzzle:
    if not isinstance(name, str) or name not in PUZZLES:
        raise GridwalkError("unknown_puzzle", puzzle=repr(name), allowed=" or ".join(sorted(PUZZLES)))
    return PUZZLES[name]
