"""Kaeru Jump: the frog jumps to the nearest leaf ahead, left or right, and must stand on every leaf."""

from typing import TYPE_CHECKING

from gridwalk.board import DIRECTIONS, FREE_FACING, Board, Cell
from gridwalk.puzzles.common.query import Query, Search
from gridwalk.puzzles.contract import Game, Judge, Puzzle, Walker
from gridwalk.puzzles.frog import rules
from gridwalk.result import Reason
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.puzzles.common.generator import BoardGenerator
    from gridwalk.puzzles.common.position import Position
    from gridwalk.puzzles.common.repairer import Repairer
    from gridwalk.puzzles.common.stress import StressBoards


ON_PAPER = "Go along a line to the nearest stone with no number: ahead, left or right, never straight back."


class KaeruJump(Puzzle):
    name = "frog"
    title = "Kaeru Jump"
    link_letter = "f"
    non_target = rules.WATER
    target = rules.LEAF
    starts = DIRECTIONS + FREE_FACING
    aliases = dict(zip("Ourdls", "oURDLS", strict=True))
    legend = ". water   o leaf   U R D L the frog and its facing   S the frog, facing any way"
    move_noun = "jump"
    moves_vary = False
    leaves_trail = False
    games = (
        Game(
            "hiroimono",
            "Hiroimono",
            f"Number the stones in the order of one walk, from any stone. {ON_PAPER}",
        ),
        Game(
            name,
            title,
            f"Number the stones in the order of one walk from 1, facing its arrow. {ON_PAPER}",
        ),
    )

    def walker(self, board: Board, start: Cell) -> Walker:
        return rules.Frog(board, start)

    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.puzzles.frog.reasons import simple_reason

        return simple_reason(board, memory)

    def search(self, board: Board, query: Query) -> Search:
        from gridwalk.puzzles.frog.schedule import search

        return search(board, query)

    def position(self, board: Board, memory: Memory) -> Task["Position"]:
        from gridwalk.puzzles.frog.playable import positioning

        return positioning(board)

    def better_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.puzzles.frog import impossible_leaves, pond

        return (yield from impossible_leaves.find((yield from pond.survey(board, memory))))

    def generator(self) -> "BoardGenerator":
        from gridwalk.puzzles.frog.generate import GENERATOR

        return GENERATOR

    def repairer(self) -> "Repairer":
        from gridwalk.puzzles.frog.repair import REPAIRER

        return REPAIRER

    def judge(self) -> Judge:
        return _Judge()

    def stress_boards(self) -> "StressBoards":
        from gridwalk.puzzles.frog.stress import StressPonds

        return StressPonds()


class _Judge:
    """AOJ 2223."""

    def line(self, moves: str | None, case: int) -> str:
        return "-1" if moves is None else moves

    def objection(self, board: Board, number: int, is_shortest: bool) -> str | None:
        return None if board.start else f"prints no start, so it needs a frog, and board {number} has none"


PUZZLE = KaeruJump()
