"""What the questions return."""

from dataclasses import dataclass
from typing import Literal

from gridwalk.board import Cell, Walk

Status = Literal["solved", "unsolvable", "unknown"]


@dataclass(frozen=True)
class Reason:
    """Why there is no solution, or why a search ended early. `cells` show it on the board."""

    kind: str
    cells: tuple[Cell, ...]
    message: str


@dataclass(frozen=True)
class SolveResult:
    """`optimal` means that no solution has fewer moves, and that this was proved."""

    status: Status
    walk: Walk | None = None
    optimal: bool = False
    reason: Reason | None = None

    @property
    def start(self) -> Cell | None:
        return self.walk.start if self.walk else None

    @property
    def moves(self) -> str | None:
        return self.walk.moves if self.walk else None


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


EMPTY = Reason("empty", (), "There is nothing to visit.")
EXHAUSTED = Reason("exhausted", (), "The search was exhaustive: every route fails.")


def quantity(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
