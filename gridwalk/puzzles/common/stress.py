"""What a puzzle provides so that `gridwalk stress` can test a program, and what it is handed for that."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from gridwalk.board import STEPS, Board, Direction, Walk
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.result import SolveResult

SEEDS = 1 << 32
OUTSIDE, VISITED = "\n", " "  # no puzzle has these cells
HURRY_AT, FULL_SIZE_AT = 0.25, 0.6  # shares of the time


class Answer(NamedTuple):
    """What a program printed for one board."""

    board: Board
    truth: SolveResult
    earlier: Sequence[SolveResult]  # the truth for the cases before it in the same input
    line: str  # its words, with one space between them


class Variant(NamedTuple):
    """The rules as a program with a classic mistake has them."""

    kind: str
    habit: str  # ends the sentence "Your answers match a program that ..."
    matches: Callable[[Answer], bool]
    includes: str | None = None  # a narrower kind, all of whose answers match this one too


class StressTools(Protocol):
    """The questions that making boards needs to ask."""

    def keeps_promises(self, board: Board) -> bool:
        """Whether the judge could set the board."""

    def is_fair(self, board: Board) -> bool:
        """Whether it is within reach of plain backtracking, too."""

    def generated(self, size: tuple[int, int], seed: int, fixed_start: bool, solvable: bool) -> Board: ...

    def spent(self) -> float:
        """The share of the time that has been used."""


class StressBoards(Protocol):
    promises_one_solution: bool
    has_many_cases: bool  # in one input
    tiny: tuple[str, ...]  # boards, as for `typed`, for shrinking to try first, the simplest at the front
    judge_seconds: int  # the judge's limit for Python
    variants: tuple[Variant, ...]
    probes: tuple[tuple[str, ...], ...]  # inputs, of boards as for `typed`, that tell the variants apart
    slow: tuple[tuple[int, str], ...]  # backtracking steps and the board as for `typed`, the cheapest first

    def walk_in(self, board: Board, line: str) -> Walk | None:
        """The walk that a line of output spells, if it does."""

    def is_within_limits(self, board: Board) -> bool:
        """Whether it keeps the judge's other promises."""

    def caveat(self, board: Board) -> str | None:
        """A note for a board that the judge's limits allow but its tests may not hold."""

    def backtracking_steps(self, board: Board, limit: int) -> int:
        """The cells that a search with no pruning looks at. Counting stops soon after the limit."""

    def runs(self, rng: StableRandom, tools: StressTools) -> Iterator[Iterable[Board]]:
        """The boards of each input, without end: edge cases, then random ones. The unfair are dropped."""


def paced(
    edges: Sequence[list[Board]], randoms: Iterator[Iterable[Board]], tools: StressTools
) -> Iterator[Iterable[Board]]:
    """Edge cases, then random runs. If time is short they take turns, the largest edge case first."""
    waiting = list(edges)
    while waiting and tools.spent() < HURRY_AT:
        yield waiting.pop(0)
    waiting.sort(key=lambda run: max(board.height * board.width for board in run))
    while waiting:
        yield waiting.pop()
        yield next(randoms)
    yield from randoms


def grown(side: int, full_side: int, tools: StressTools) -> int:
    """The planned side, or a longer one if the time calls for it, up to the full side."""
    return min(max(side, int(full_side * tools.spent() / FULL_SIZE_AT)), full_side)


def flattened(board: Board) -> tuple[list[str], dict[Direction, int]]:
    """The cells in one list, and the offset of each direction in it."""
    stride = board.width + 1
    # The extra column and row serve both sides, since negative indices wrap round to them.
    cells = list("".join(row + OUTSIDE for row in board.rows) + OUTSIDE * stride)
    return cells, {direction: down * stride + right for direction, (down, right) in STEPS.items()}
