"""What a puzzle provides, so that each question is written once for all of them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, Protocol

from gridwalk.board import Board, Cell, Direction
from gridwalk.errors import GridwalkError
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.result import Reason
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.puzzles.common.generator import BoardGenerator
    from gridwalk.puzzles.common.position import Position
    from gridwalk.puzzles.common.repairer import Repairer
    from gridwalk.puzzles.common.stress import StressBoards


class Walker(Protocol):
    """A walk in progress under the rules in their plainest form."""

    at: Cell

    def move(self, direction: Direction) -> Reason | None:
        """Make the move, or change nothing and say why it is illegal."""

    def unvisited(self) -> list[Cell]: ...

    def rows(self) -> tuple[str, ...]:
        """The board with every visited cell turned into a `non_target`."""


class Judge(Protocol):
    """The output of a programming contest that sets the puzzle."""

    def line(self, moves: str | None, case: int) -> str:
        """For a proved answer. The moves are None if there is no solution."""

    def objection(self, board: Board, number: int, is_shortest: bool) -> str | None:
        """Why a line cannot answer this board, as the rest of a sentence that begins with the format."""


class Game(NamedTuple):
    """A puzzle with a free start or with a fixed one, as players know it."""

    name: str
    title: str
    rules: str  # for paper


class Puzzle(ABC):
    """The methods import their modules when called, so that a command loads only what it uses."""

    name: str  # that of its folder
    title: str
    link_letter: str  # its own, and never changed, since links last
    non_target: str  # the cell that is not visited
    target: str  # the cell that must be
    starts: str  # the marks of a fixed start
    aliases: Mapping[str, str]  # other spellings of those
    legend: str  # the cells in one line, for --help
    move_noun: str
    moves_vary: bool  # whether the solutions of one board can differ in length
    leaves_trail: bool  # whether a move visits all that it passes; if not, the stops are shown numbered
    games: tuple[Game, Game]  # with a free start, and with a fixed one

    def game_of(self, board: Board) -> Game:
        return self.games[board.start is not None]

    @property
    def alphabet(self) -> str:
        return self.non_target + self.target + self.starts

    @property
    def spellings(self) -> set[str]:
        return {*self.alphabet, *self.aliases}

    @abstractmethod
    def walker(self, board: Board, start: Cell) -> Walker: ...

    @abstractmethod
    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]: ...

    @abstractmethod
    def search(self, board: Board, query: Query) -> Search:
        """For a board that has no simple reason."""

    @abstractmethod
    def position(self, board: Board, memory: Memory) -> Task["Position"]:
        """The board for plain backtracking, with the puzzle's faults."""

    # The rest is optional.

    def better_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        """A better reason than "exhausted", for a board that is known to have no solution."""
        yield from ()
        return None

    def generator(self) -> "BoardGenerator":
        raise self._lacks("a generator")

    def repairer(self) -> "Repairer":
        raise self._lacks("repairs")

    def judge(self) -> Judge:
        raise self._lacks("a judge")

    def stress_boards(self) -> "StressBoards":
        """A puzzle that has these has a judge too."""
        raise self._lacks("stress tests")

    def _lacks(self, part: str) -> GridwalkError:
        return GridwalkError(
            "bad_argument", name="the puzzle", expected=f"one with {part}, which {self.title} lacks"
        )
