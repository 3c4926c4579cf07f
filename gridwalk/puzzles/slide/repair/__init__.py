"""Proposes changes to a Full Board."""

from gridwalk.board import Board
from gridwalk.puzzles.slide.repair.edit_search import BallEditSearch
from gridwalk.puzzles.slide.repair.screening import screening
from gridwalk.puzzles.slide.repair.suspects import suspects
from gridwalk.puzzles.slide.rules import WALL
from gridwalk.repairs.contract import Proposal, Repairer, Suspect
from gridwalk.task import Memory, Task


class FullBoardRepairer:
    adding_target = "remove the wall"
    removing_target = "add a wall"

    def suspects(self, board: Board, memory: Memory) -> Task[list[Suspect]]:
        return suspects(board, memory)

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        return screening(board, memory)

    def proposals(self, board: Board, memory: Memory) -> Task[list[Proposal]]:
        return BallEditSearch(board).proposals(WALL, memory)


REPAIRER: Repairer = FullBoardRepairer()
