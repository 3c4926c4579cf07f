"""Full Board: the ball slides until something stops it, and must cover every free cell."""

from typing import TYPE_CHECKING

from gridwalk.board import Board, Cell
from gridwalk.puzzles.contract import Game, Puzzle
from gridwalk.puzzles.slide import rules
from gridwalk.result import Reason
from gridwalk.search.query import Query, Search
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.generation.contract import BoardGenerator
    from gridwalk.repairs.contract import Repairer


class FullBoard(Puzzle):
    name = "slide"
    title = "Full Board"
    non_target = rules.WALL
    target = rules.FREE
    starts = "S"
    aliases = dict(zip("#Xxs", "***S", strict=True))
    move_noun = "move"
    moves_vary = True

    def game(self, board: Board, start: Cell) -> Game:
        return rules.Ball(board, start)

    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.puzzles.slide.reasons import simple_reason

        return simple_reason(board, memory)

    def search(self, board: Board, query: Query) -> Search:
        from gridwalk.puzzles.slide.schedule import search

        return search(board, query)

    def generator(self) -> "BoardGenerator":
        from gridwalk.puzzles.slide.generate import GENERATOR

        return GENERATOR

    def repairer(self) -> "Repairer":
        from gridwalk.puzzles.slide.repair import REPAIRER

        return REPAIRER


PUZZLE = FullBoard()
