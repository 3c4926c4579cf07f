"""Full Board: the ball slides until something stops it, and must cover every free cell."""

from typing import TYPE_CHECKING

from gridwalk.board import Board, Cell
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.contract import Game, Judge, Puzzle, Walker
from gridwalk.puzzles.slide import rules
from gridwalk.result import Reason
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.puzzles.common.generator import BoardGenerator
    from gridwalk.puzzles.common.position import Position
    from gridwalk.puzzles.common.repairer import Repairer
    from gridwalk.puzzles.common.stress import StressBoards


ON_PAPER = "It may turn only where a wall, the border or the line itself stops it."


class FullBoard(Puzzle):
    name = "slide"
    title = "Full Board"
    link_letter = "s"
    non_target = rules.WALL
    target = rules.FREE
    starts = "S"
    aliases = dict(zip("#Xxs", "***S", strict=True))
    legend = ". free    * wall   S a fixed start"
    move_noun = "move"
    moves_vary = True
    leaves_trail = True
    games = (
        Game("coil", title, f"Draw one line through every white cell, from any of them. {ON_PAPER}"),
        Game("longcat", "Longcat", f"Draw one line through every white cell, from the ring. {ON_PAPER}"),
    )

    def walker(self, board: Board, start: Cell) -> Walker:
        return rules.Ball(board, start)

    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.puzzles.slide.reasons import simple_reason

        return simple_reason(board, memory)

    def search(self, board: Board, query: Query) -> Search:
        from gridwalk.puzzles.slide.schedule import search

        return search(board, query)

    def position(self, board: Board, memory: Memory) -> Task["Position"]:
        from gridwalk.puzzles.slide.position import positioning

        return positioning(board, memory)

    def generator(self) -> "BoardGenerator":
        from gridwalk.puzzles.slide.generate import GENERATOR

        return GENERATOR

    def repairer(self) -> "Repairer":
        from gridwalk.puzzles.slide.repair import REPAIRER

        return REPAIRER

    def judge(self) -> Judge:
        return _Judge()

    def stress_boards(self) -> "StressBoards":
        from gridwalk.puzzles.slide.stress import StressFullBoards

        return StressFullBoards()


class _Judge:
    """BOJ 9944."""

    def line(self, moves: str | None, case: int) -> str:
        return f"Case {case}: {-1 if moves is None else len(moves)}"

    def objection(self, board: Board, number: int, is_shortest: bool) -> str | None:
        return None if is_shortest else "prints the fewest moves, so it cannot go with --any"


PUZZLE = FullBoard()
