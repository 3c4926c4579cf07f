"""Proposes changes to a Full Board."""

from collections.abc import Iterator

from gridwalk.board import Board
from gridwalk.puzzles.common.repairer import Attempt, Proposal, Repairer, Suspect, Terms
from gridwalk.puzzles.slide.repair.edit_search import SLIGHT_PERIMETER_COST, BallEditSearch
from gridwalk.puzzles.slide.repair.longest import LongestBall
from gridwalk.puzzles.slide.repair.screening import screening
from gridwalk.puzzles.slide.repair.suspects import suspects
from gridwalk.puzzles.slide.rules import WALL
from gridwalk.task import Memory, Progress, Task

MANY_SUSPECTS, LARGE_AREA = 20, 150  # below either, it is as quick to try them all
NEARLY_EMPTY = 0.01  # the share of walls


class FullBoardRepairer:
    drawn = WALL
    is_regrown = False
    adding_target = "remove the wall"
    removing_target = "add a wall"
    suspects = staticmethod(suspects)
    screening = staticmethod(screening)

    def likeliest(self, board: Board, suspects: list[Suspect]) -> Task[list[Suspect]]:
        if len(suspects) < MANY_SUSPECTS or board.height * board.width < LARGE_AREA:
            return suspects
        from gridwalk.puzzles.slide.repair.trouble import nearest_trouble  # small boards never need it

        return (yield from nearest_trouble(board, suspects))

    def proposals(self, board: Board, terms: Terms, work: int, memory: Memory) -> Task[list[Proposal]]:
        found = yield from BallEditSearch(board).proposals(terms, work, memory)
        if sum(row.count(WALL) for row in board.rows) < NEARLY_EMPTY * board.height * board.width:
            # A spiral round a ragged edge may need no change at all, where tidying the edge takes many.
            found += yield from BallEditSearch(board, SLIGHT_PERIMETER_COST).proposals(terms, work, memory)
        return sorted(found, key=lambda proposal: terms.total(proposal.changes))

    def attempts(self, board: Board, memory: Memory) -> Iterator[Progress | Attempt]:
        return LongestBall(board).attempts(memory)


REPAIRER: Repairer = FullBoardRepairer()
