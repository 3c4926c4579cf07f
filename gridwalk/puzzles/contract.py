"""What a puzzle provides, so that each question is written once for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from gridwalk.board import Board, Cell, Direction
from gridwalk.result import Reason
from gridwalk.search.query import Query, Search
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.generation.contract import BoardGenerator
    from gridwalk.repairs.contract import Repairer


class Game(Protocol):
    """A walk in progress under the rules in their plainest form."""

    at: Cell

    def move(self, direction: Direction) -> Reason | None:
        """Make the move, or change nothing and say why it is illegal."""

    def unvisited(self) -> list[Cell]: ...

    def rows(self) -> tuple[str, ...]:
        """The board with every visited cell blank."""


class Puzzle(ABC):
    """The methods import their modules when called, so that a command loads only what it uses."""

    name: str
    title: str
    non_target: str  # the cell that is not visited
    target: str  # the cell that must be
    starts: str  # the marks of a fixed start
    aliases: Mapping[str, str]  # other spellings of those
    move_noun: str
    moves_vary: bool  # whether the solutions of one board can differ in length

    @property
    def alphabet(self) -> str:
        return self.non_target + self.target + self.starts

    @property
    def spellings(self) -> set[str]:
        return {*self.alphabet, *self.aliases}

    @abstractmethod
    def game(self, board: Board, start: Cell) -> Game: ...

    @abstractmethod
    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]: ...

    @abstractmethod
    def search(self, board: Board, query: Query) -> Search:
        """For a board that has no simple reason."""

    def explain(self, board: Board, memory: Memory) -> Task[Reason | None]:
        """A better reason than "exhausted", for a board that is known to have no solution."""
        yield from ()
        return None

    @abstractmethod
    def generator(self) -> "BoardGenerator": ...

    @abstractmethod
    def repairer(self) -> "Repairer": ...
