"""Kaeru Jump: the frog jumps to the nearest leaf ahead, left or right, and must stand on every leaf."""

from typing import TYPE_CHECKING

from gridwalk.board import DIRECTIONS, FREE_FACING, Board, Cell
from gridwalk.frog import rules
from gridwalk.puzzle import Game, Puzzle, Query, Search
from gridwalk.result import Reason
from gridwalk.task import Memory, Task

if TYPE_CHECKING:
    from gridwalk.designer import Designer
    from gridwalk.mender import Mender


class KaeruJump(Puzzle):
    name = "frog"
    title = "Kaeru Jump"
    blank = rules.WATER
    target = rules.LEAF
    starts = DIRECTIONS + FREE_FACING
    aliases = dict(zip("Ourdls", "oURDLS", strict=True))
    move_noun = "jump"
    moves_vary = False

    def game(self, board: Board, start: Cell) -> Game:
        return rules.Frog(board, start)

    def simple_reason(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.frog.reasons import simple_reason

        return simple_reason(board, memory)

    def search(self, board: Board, query: Query) -> Search:
        from gridwalk.frog.schedule import search

        return search(board, query)

    def explain(self, board: Board, memory: Memory) -> Task[Reason | None]:
        from gridwalk.frog import core, pond

        return (yield from core.find((yield from pond.survey(board, memory))))

    def designer(self) -> "Designer":
        from gridwalk.frog.generate import DESIGNER

        return DESIGNER

    def mender(self) -> "Mender":
        from gridwalk.frog.repair import MENDER

        return MENDER
