"""Proposes changes to a pond."""

from gridwalk.board import Board
from gridwalk.puzzles.common.repairer import Proposal, Repairer
from gridwalk.puzzles.frog.repair.edit_search import FrogEditSearch
from gridwalk.puzzles.frog.repair.suspects import suspects
from gridwalk.puzzles.frog.rules import WATER
from gridwalk.task import Memory, Task


class PondRepairer:
    adding_target = "add a leaf"
    removing_target = "remove the leaf"
    suspects = staticmethod(suspects)

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        yield from ()  # the ordinary search refutes a pond as quickly as anything
        return None

    def proposals(self, board: Board, memory: Memory) -> Task[list[Proposal]]:
        return FrogEditSearch(board).proposals(WATER, memory)


REPAIRER: Repairer = PondRepairer()
