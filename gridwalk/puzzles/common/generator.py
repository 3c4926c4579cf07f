"""What a puzzle provides so that new boards can be made, and what it is handed for that."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple, Protocol

from gridwalk.board import Board, Walk
from gridwalk.puzzles.common.stable_random import StableRandom
from gridwalk.result import Difficulty
from gridwalk.task import Memory, Task


class BoardSpec(NamedTuple):
    """The board that is wanted. A difficulty of None means that any will do."""

    height: int
    width: int
    fixed_start: bool
    difficulty: Difficulty | None


class Draft(NamedTuple):
    """A board and a walk that solves it."""

    board: Board
    walk: Walk


class Uniqueness(NamedTuple):
    """A draft that is not unique and has no rival was given up on."""

    is_unique: bool
    rival: Walk | None = None


class DraftChecker(Protocol):
    """Answers a generator's questions about its drafts."""

    def checking_uniqueness(self, draft: Draft, effort: int) -> Task[Uniqueness]:
        """Look for another solution, for at most so many yields."""

    def missing_difficulty(self, draft: Draft, tolerance: float = inf) -> Task[int]:
        """By how much the draft is too easy or too hard. Past the tolerance, by at least how much."""


class BoardGenerator(Protocol):
    default_sizes: Mapping[Difficulty, tuple[int, int]]
    patience: int  # the yields after which the nearest difficulty will do, except at a default size

    def solvable(self, spec: BoardSpec, rng: StableRandom, memory: Memory) -> Task[Draft]: ...

    def unique(
        self, spec: BoardSpec, rng: StableRandom, checker: DraftChecker, memory: Memory
    ) -> Task[Draft | None]:
        """One attempt, of bounded work, at a draft that the checker has found unique."""
