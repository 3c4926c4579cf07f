"""Proposes changes to a Full Board."""

from gridwalk.board import Board
from gridwalk.puzzles.common.repairer import Proposal, Repairer
from gridwalk.puzzles.slide.repair.edit_search import SLIGHT_PERIMETER_COST, BallEditSearch
from gridwalk.puzzles.slide.repair.screening import screening
from gridwalk.puzzles.slide.repair.suspects import suspects
from gridwalk.puzzles.slide.rules import WALL
from gridwalk.task import Memory, Task

NEARLY_EMPTY = 0.01  # the share of walls


class FullBoardRepairer:
    adding_target = "remove the wall"
    removing_target = "add a wall"
    suspects = staticmethod(suspects)
    screening = staticmethod(screening)

    def proposals(self, board: Board, memory: Memory) -> Task[list[Proposal]]:
        found = yield from BallEditSearch(board).proposals(WALL, memory)
        if sum(row.count(WALL) for row in board.rows) < NEARLY_EMPTY * board.height * board.width:
            # A spiral round a ragged edge may need no change at all, where tidying the edge takes many.
            found += yield from BallEditSearch(board, SLIGHT_PERIMETER_COST).proposals(WALL, memory)
        return sorted(found, key=lambda proposal: len(proposal.changes))


REPAIRER: Repairer = FullBoardRepairer()
