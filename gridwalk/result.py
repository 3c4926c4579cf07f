"""What the questions return."""

from dataclasses import dataclass
from typing import Literal

from gridwalk.board import Board, Cell, Direction, Walk

Status = Literal["solved", "unsolvable", "unknown"]
Difficulty = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
DEFAULT_MAX_LINES = 50  # of an argument


@dataclass(frozen=True)
class Reason:
    """Why there is no solution, or why a search ended early. `cells` show it on the board."""

    kind: str
    cells: tuple[Cell, ...]
    message: str


class _WithWalk:
    walk: Walk | None

    @property
    def start(self) -> Cell | None:
        return self.walk.start if self.walk else None

    @property
    def moves(self) -> str | None:
        return self.walk.moves if self.walk else None


@dataclass(frozen=True)
class SolveResult(_WithWalk):
    """`optimal` means that no solution has fewer moves, and that this was proved."""

    status: Status
    walk: Walk | None = None
    optimal: bool = False
    reason: Reason | None = None


@dataclass(frozen=True)
class LongestResult(_WithWalk):
    """The walk visits `visited` of the board's `cells`. `optimal` means that no walk visits more, and
    that this was proved. Otherwise `reason` says what stopped the search.
    """

    walk: Walk | None
    visited: int
    cells: int
    optimal: bool
    reason: Reason | None = None


@dataclass(frozen=True)
class CountResult:
    """At least `count` solutions, and no more if `exact`. Otherwise `reason` says what stopped it."""

    count: int
    exact: bool
    reason: Reason | None = None


@dataclass(frozen=True)
class CheckResult:
    """`legal_moves` moves are legal. Unless the walk is `valid`, `reason` says what is wrong with it."""

    valid: bool
    legal_moves: int
    message: str
    reason: Reason | None = None


@dataclass(frozen=True)
class HintResult:
    """`status` is the board's. The walk can still be finished after `keep` moves, and after no more.

    `keep` is None without a walk, or if its start is lost. `solution` continues the kept moves.
    """

    status: Status
    keep: int | None = None
    solution: Walk | None = None
    reason: Reason | None = None

    @property
    def start(self) -> Cell | None:
        return self.solution.start if self.solution else None

    @property
    def next(self) -> Direction | None:
        """A good move after the kept ones; None when the walk is finished."""
        return self.solution.moves[self.keep or 0 :][:1] or None if self.solution else None


@dataclass(frozen=True)
class Line:
    """One line of an argument: after these moves from the start, `reason` can be seen on the board."""

    start: Cell
    moves: str
    reason: Reason


@dataclass(frozen=True)
class ExplainResult:
    """`status` and `keep` are as for a hint. `lines` is the argument against the first losing move.

    If it is not `complete` there are no lines, and `reason` is a simple one for which the board has no
    solution, or else says what cut the argument short. It also says why a move is illegal.
    """

    status: Status
    keep: int | None = None
    lines: tuple[Line, ...] = ()
    complete: bool = False
    reason: Reason | None = None


@dataclass(frozen=True)
class GradeResult:
    """`hardest` is the most lines that a wrong move along the solution needs, or at least so many if not
    `exact`. `walk` ends with that move.
    """

    status: Status
    difficulty: Difficulty | None = None
    hardest: int | None = None
    exact: bool = False
    walk: Walk | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class TraceResult:
    """Plain backtracking visited `nodes` positions. `cuts` says how many of them each rule ended."""

    status: Status
    nodes: int
    cuts: dict[str, int]
    reason: Reason | None = None


@dataclass(frozen=True)
class RepairResult:
    """The mended board and its changed cells. If `status` is "unknown", the board as it was.

    With "solved", a `reason` says what cut short the search for a smaller repair.
    """

    status: Literal["solved", "unknown"]
    board: Board
    changed: tuple[Cell, ...]
    reason: Reason | None = None


@dataclass(frozen=True)
class GenerateResult(_WithWalk):
    """`difficulty` and `hardest` are the board's grade, which misses the one asked for only if none such was
    found. `hardest` is None if a board with many solutions took too long to grade. `walk` is a solution.
    """

    board: Board
    difficulty: Difficulty
    seed: int
    walk: Walk | None = None
    hardest: int | None = None


@dataclass(frozen=True)
class Examined:
    """Each part is None if it was not found. `count` is 0, 1, or 2 for several."""

    status: Status
    walk: Walk | None = None
    count: int | None = None
    difficulty: Difficulty | None = None
    reason: Reason | None = None


LIMIT = Reason("limit", (), "The search stopped at the limit.")
EMPTY = Reason("empty", (), "There is nothing to visit.")
EXHAUSTED = Reason("exhausted", (), "The search was exhaustive: every route fails.")


def quantity(number: int, noun: str, plural: str = "") -> str:
    """A count in a message."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
