"""Proposes changes to a Full Board."""

from gridwalk.board import Board
from gridwalk.mender import Mender, Revision, Suspect
from gridwalk.slide.repair.screening import screening
from gridwalk.slide.repair.sketcher import BallSketcher
from gridwalk.slide.repair.suspects import suspects
from gridwalk.slide.rules import WALL
from gridwalk.task import Memory, Task


class FullBoardMender:
    def suspects(self, board: Board, memory: Memory) -> Task[list[Suspect]]:
        return suspects(board, memory)

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        return screening(board, memory)

    def drafts(self, board: Board, memory: Memory) -> Task[list[Revision]]:
        return BallSketcher(board).drafts(WALL, memory)


MENDER: Mender = FullBoardMender()
