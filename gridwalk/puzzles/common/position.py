"""A board that can be played forwards and backwards, and the faults that a person can see on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from gridwalk.board import Cell, Direction
from gridwalk.task import Task

# The cells that show a fault. Few are ever wanted, so this is started late or never,
# and must not depend on a position that has since moved on.
Marks = Task[list[Cell]]


class Fault(NamedTuple):
    """A reason why a walk cannot be finished. Each is sound without the others."""

    kind: str
    message: str
    find: Callable[[Any], Marks | None]  # in what `Position.view` returns


class Position(ABC):
    faults: Sequence[Fault] = ()  # the plainest first
    cost = 50  # of one look for faults, in about microseconds
    remaining: int  # cells to visit

    @abstractmethod
    def begin(self, start: Cell) -> None:
        """Forget any walk, and stand here."""

    @abstractmethod
    def moves(self) -> str:
        """The legal moves, in the order of DIRECTIONS."""

    @abstractmethod
    def play(self, direction: Direction) -> None: ...

    @abstractmethod
    def undo(self) -> None: ...

    @abstractmethod
    def cell(self) -> Cell:
        """Where the walker stands."""

    def view(self) -> object:
        """What the faults look at, so that they share their work."""
        return self


def bits(mask: int) -> Iterator[int]:
    """The places of the ones, lowest first, in linear time."""
    digits = f"{mask:b}"
    place = len(digits)
    while (place := digits.rfind("1", 0, place)) >= 0:
        yield len(digits) - 1 - place
