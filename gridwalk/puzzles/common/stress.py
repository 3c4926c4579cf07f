"""What a puzzle provides so that `gridwalk stress` can test a program, and what it is handed for that."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from gridwalk.board import STEPS, Board, Direction
from gridwalk.puzzles.common.stable_random import StableRandom

SEEDS = 1 << 32
OUTSIDE, VISITED = "\n", " "  # no puzzle has these cells


class StressTools(Protocol):
    """The questions that making boards needs to ask."""

    def keeps_promises(self, board: Board) -> bool:
        """Whether the judge could set the board."""

    def is_fair(self, board: Board) -> bool:
        """Whether it is within reach of plain backtracking, too."""

    def generated(self, size: tuple[int, int], seed: int, fixed_start: bool, solvable: bool) -> Board: ...


class StressBoards(Protocol):
    promises_one_solution: bool
    has_many_cases: bool  # in one input
    tiny: tuple[str, ...]  # boards, as for `typed`, for shrinking to try first, the simplest at the front

    def is_within_limits(self, board: Board) -> bool:
        """Whether it keeps the judge's other promises."""

    def caveat(self, board: Board) -> str | None:
        """A note for a board that the judge's limits allow but its tests may not hold."""

    def backtracking_steps(self, board: Board, limit: int) -> int:
        """The cells that a search with no pruning looks at. Counting stops soon after the limit."""

    def runs(self, rng: StableRandom, tools: StressTools) -> Iterator[Iterable[Board]]:
        """The boards of each input, without end: edge cases, then random ones. The unfair are dropped."""


def flattened(board: Board) -> tuple[list[str], dict[Direction, int]]:
    """The cells in one list, and the offset of each direction in it."""
    stride = board.width + 1
    # The extra column and row serve both sides, since negative indices wrap round to them.
    cells = list("".join(row + OUTSIDE for row in board.rows) + OUTSIDE * stride)
    return cells, {direction: down * stride + right for direction, (down, right) in STEPS.items()}
