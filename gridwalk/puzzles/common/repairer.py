"""What repairs and best attempts need from a puzzle."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, Protocol

from gridwalk.board import STEPS, Board, Cell, Walk
from gridwalk.task import Memory, Progress, Task

Changes = frozenset[Cell]  # each turns a cell to visit into one not to, or the reverse; never the start

BYTES_PER_SUSPECT = 450


class Terms(NamedTuple):
    """Which cells may change, and at what price. The cheapest repair is the best."""

    may_change: Callable[[Cell], bool] = lambda _: True
    price: Callable[[Cell], float] = lambda _: 1

    def allow(self, changes: Iterable[Cell]) -> bool:
        return all(map(self.may_change, changes))

    def total(self, changes: Iterable[Cell]) -> float:
        return sum(map(self.price, changes))


class Suspect(NamedTuple):
    """A slip that might be all that is wrong: one cell, or two neighbours that have changed places."""

    cells: Changes
    forced_ends: int = 0  # how many ends of the walk would be tied to a dead end
    freedom: int = 0  # a rough measure of the choices that the change adds; negative if it takes some away


class Proposal(NamedTuple):
    """Changes, and a walk that solves the changed board."""

    changes: Changes
    walk: Walk


class Attempt(NamedTuple):
    walk: Walk
    missed: int  # the cells that it leaves


class Repairer(Protocol):
    drawn: str  # the cell that a person draws, on a board full of the other
    is_regrown: bool  # whether putting cells back one or two at a time often leaves a solution
    adding_target: str  # each change in words, as an order to the setter
    removing_target: str

    def suspects(self, board: Board, with_moves: bool, memory: Memory) -> Task[list[Suspect]]:
        """They include every slip without which the board has a solution."""

    def likeliest(self, board: Board, suspects: list[Suspect]) -> Task[list[Suspect]]:
        """The same suspects, in a better order if the puzzle knows one."""

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        """Whether the board is solvable, by a short cut for boards that seldom are. None if it has none."""

    def proposals(self, board: Board, terms: Terms, work: int, memory: Memory) -> Task[list[Proposal]]:
        """The cheapest first, from trying about `work` partial walks. A board may be too large for any."""

    def attempts(self, board: Board, memory: Memory) -> Iterator[Progress | Attempt]:
        """Ever longer walks. If they end, the last is the longest."""


def neighbours_that_differ(board: Board, non_target: str) -> Iterator[tuple[Cell, Cell]]:
    """A cell to visit, other than the start, and one beside it that is not to be."""
    for row, marks in enumerate(board.rows):
        for col in (col for col, mark in enumerate(marks) if mark == non_target):
            for down, right in STEPS.values():
                is_inside = 0 <= row + down < board.height and 0 <= col + right < board.width
                target = row + down, col + right
                if is_inside and board.rows[row + down][col + right] != non_target and target != board.start:
                    yield target, (row, col)


def ends_forced(neighbours: int) -> int:
    """A cell with one neighbour takes up an end of the walk, and a cell with none takes up both."""
    return max(0, 2 - neighbours)


def ends_to_spare(board: Board) -> int:
    return 1 if board.start else 2
