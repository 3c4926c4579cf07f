"""What repair needs from a puzzle."""

from typing import NamedTuple, Protocol

from gridwalk.board import Board, Cell, Walk
from gridwalk.task import Memory, Task

Changes = frozenset[Cell]  # each turns a cell to visit into one not to, or the reverse; never the start

BYTES_PER_SUSPECT = 250


class Suspect(NamedTuple):
    """A cell that, changed alone, might leave the board solvable."""

    cell: Cell
    forced_ends: int  # how many ends of the walk would be tied to a dead end
    freedom: int  # a rough measure of the choices that the change adds; negative if it takes some away


class Proposal(NamedTuple):
    """Changes, and a walk that solves the changed board."""

    changes: Changes
    walk: Walk


class Repairer(Protocol):
    adding_target: str  # each change in words, as an order to the setter
    removing_target: str

    def suspects(self, board: Board, memory: Memory) -> Task[list[Suspect]]:
        """They include every single change after which the board has a solution."""

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        """Whether the board is solvable, by a short cut for boards that seldom are. None if it has none."""

    def proposals(self, board: Board, memory: Memory) -> Task[list[Proposal]]:
        """The smallest first. There are none if the board is too large."""


def ends_forced(neighbours: int) -> int:
    """A cell with one neighbour takes up an end of the walk, and a cell with none takes up both."""
    return max(0, 2 - neighbours)


def ends_to_spare(board: Board) -> int:
    return 1 if board.start else 2
