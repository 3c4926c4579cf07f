"""A board that can be played forwards and backwards, for looking a move ahead."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from gridwalk.board import Cell, Direction

Spot = int  # a cell, numbered as its puzzle likes


class CellsLeft(Protocol):
    """The cells still to visit, as the estimate of difficulty sees them."""

    def spot(self, cell: Cell) -> Spot: ...

    def spots(self) -> Iterator[Spot]: ...

    def neighbours(self, spot: Spot) -> list[Spot]:
        """The remaining cells that could be visited straight after this one."""

    def moves(self, spot: Spot, facing: Direction | None) -> dict[Direction, list[Spot]]:
        """The legal moves, each with the cells that it visits."""

    def mark(self, spots: Iterable[Spot], remaining: bool) -> None: ...
