"""What a puzzle provides, so that each question is written once for all of them."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Protocol

from gridwalk.board import Board, Cell, Direction, Walk
from gridwalk.result import Reason
from gridwalk.task import Progress, Task

UNBOUNDED = 1 << 29


@dataclass
class Query:
    """What a search is asked for. Its consumer may lower `max_moves` between two solutions."""

    max_moves: int = UNBOUNDED
    count_only: bool = False  # solutions may be reported in bulk, as Unlisted


@dataclass(frozen=True)
class Unlisted:
    """So many further solutions, counted without being walked."""

    count: int


# Yields every solution exactly once. If there is none, it may return a reason.
Search = Generator[Progress | Walk | Unlisted, None, Reason | None]


class Game(Protocol):
    """A walk in progress under the rules in their plainest form."""

    at: Cell

    def move(self, direction: Direction) -> Reason | None:
        """Make the move, or change nothing and say why it is illegal."""

    def unvisited(self) -> list[Cell]: ...


@dataclass(frozen=True)
class Puzzle:
    name: str
    title: str
    blank: str  # the cell that is not visited
    target: str  # the cell that must be
    starts: str  # the marks of a fixed start
    aliases: dict[str, str]  # other spellings of those
    move_noun: str
    moves_vary: bool  # whether the solutions of one board can differ in length
    game: Callable[[Board, Cell], Game]
    simple_reason: Callable[[Board], Task[Reason | None]]
    search: Callable[[Board, Query], Search]  # for boards that have no simple reason

    @property
    def alphabet(self) -> str:
        return self.blank + self.target + self.starts
