"""What a puzzle provides so that new boards can be made and rated, and what it is handed for that."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple, Protocol, TypeVar

from gridwalk.board import Board, Cell, Direction, Walk
from gridwalk.result import Difficulty
from gridwalk.task import Memory, Task

T = TypeVar("T")

Spot = int  # a cell, numbered as its terrain likes


class Chance:
    """Random choices made from `Random.random()` alone, the one method whose sequence never changes."""

    def __init__(self, random: Random) -> None:
        self._random = random.random

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> Iterator[T]:
        """Drawn one at a time, so that a long list causes no pause."""
        pool = list(items)
        while pool:
            drawn = self.below(len(pool))
            pool[drawn], pool[-1] = pool[-1], pool[drawn]
            yield pool.pop()


class Brief(NamedTuple):
    """The board that is wanted. A difficulty of None means that any will do."""

    height: int
    width: int
    fixed_start: bool
    difficulty: Difficulty | None


class Draft(NamedTuple):
    """A board and a walk that solves it."""

    board: Board
    walk: Walk


class Verdict(NamedTuple):
    """A draft that is not unique and has no rival was given up on."""

    is_unique: bool
    rival: Walk | None = None


class Critic(Protocol):
    """Answers a designer's questions about its drafts."""

    def examining(self, draft: Draft, effort: int) -> Task[Verdict]:
        """Look for another solution, for at most so many yields."""

    def difficulty_gap(self, draft: Draft) -> Task[int]:
        """Negative if the draft is too easy, positive if too hard, and the further off the larger."""


class Terrain(Protocol):
    """The cells still to visit, as the estimate of difficulty sees them."""

    def spot(self, cell: Cell) -> Spot: ...

    def spots(self) -> Iterator[Spot]: ...

    def neighbours(self, spot: Spot) -> list[Spot]:
        """The remaining cells that could be visited straight after this one."""

    def moves(self, spot: Spot, facing: Direction | None) -> dict[Direction, list[Spot]]:
        """The legal moves, each with the cells that it visits."""

    def mark(self, spots: Iterable[Spot], remaining: bool) -> None: ...


class Designer(Protocol):
    default_sizes: Mapping[Difficulty, tuple[int, int]]
    medium_bits: tuple[int, int]  # the estimate from which, and up to which, a board is medium
    patience: int  # the yields after which the nearest difficulty will do

    def terrain(self, board: Board) -> Terrain: ...

    def solvable(self, brief: Brief, chance: Chance, memory: Memory) -> Task[Draft]: ...

    def unique(self, brief: Brief, chance: Chance, critic: Critic, memory: Memory) -> Task[Draft | None]:
        """One attempt, of bounded work, at a draft that the critic has found unique."""
