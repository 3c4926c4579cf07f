"""Full Board: the ball slides until something stops it, and must cover every free cell."""

from typing import TYPE_CHECKING

from gridwalk.board import Board, Cell
from gridwalk.puzzle import Game, Puzzle, Query, Search
from gridwalk.result import Reason
from gridwalk.slide import rules
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.designer import Designer
    from gridwalk.mender import Mender


class FullBoard(Puzzle):
    name = "slide"
    title = "Full Board"
    blank = rules.WALL
    target = rules.FREE
    starts = "S"
    aliases = dict(zip("#Xxs", "***S", strict=True))
    move_noun = "move"
    moves_vary = True

    def game(self, board: Board, start: Cell) -> Game:
        return rules.Ball(board, start)

    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.slide.reasons import simple_reason

        return simple_reason(board, memory)

    def search(self, board: Board, query: Query) -> Search:
        from gridwalk.slide.schedule import search

        return search(board, query)

    def designer(self) -> "Designer":
        from gridwalk.slide.generate import DESIGNER

        return DESIGNER

    def mender(self) -> "Mender":
        from gridwalk.slide.repair import MENDER

        return MENDER
