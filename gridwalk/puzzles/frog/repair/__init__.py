"""Proposes changes to a pond."""

from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.puzzles.common.repairer import Attempt, Proposal, Repairer, Suspect, Terms
from gridwalk.puzzles.frog.repair.edit_search import FrogEditSearch
from gridwalk.puzzles.frog.repair.longest import LongestFrog
from gridwalk.puzzles.frog.repair.suspects import suspects
from gridwalk.puzzles.frog.rules import LEAF
from gridwalk.task import Memory, Progress, Task


class PondRepairer:
    drawn = LEAF
    is_regrown = True
    adding_target = "add a leaf"
    removing_target = "remove the leaf"
    suspects = staticmethod(suspects)

    def likeliest(self, board: Board, suspects: list[Suspect]) -> Task[list[Suspect]]:
        yield from ()
        return suspects

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        yield from ()  # the ordinary search refutes a pond as quickly as anything
        return None

    def proposals(self, board: Board, terms: Terms, work: int, memory: Memory) -> Task[list[Proposal]]:
        return FrogEditSearch(board).proposals(terms, work, memory)

    def attempts(self, board: Board, memory: Memory) -> Iterator[Progress | Attempt]:
        return LongestFrog(board).attempts(memory)


REPAIRER: Repairer = PondRepairer()
