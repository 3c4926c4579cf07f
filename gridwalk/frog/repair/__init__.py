"""Proposes changes to a pond."""

from gridwalk.board import Board
from gridwalk.frog.repair.sketcher import FrogSketcher
from gridwalk.frog.repair.suspects import suspects
from gridwalk.frog.rules import WATER
from gridwalk.mender import Mender, Revision, Suspect
from gridwalk.task import Memory, Task


class PondMender:
    def suspects(self, board: Board, memory: Memory) -> Task[list[Suspect]]:
        return suspects(board, memory)

    def screening(self, board: Board, memory: Memory) -> Task[bool | None]:
        yield from ()  # the ordinary search refutes a pond as quickly as anything
        return None

    def drafts(self, board: Board, memory: Memory) -> Task[list[Revision]]:
        return FrogSketcher(board).drafts(WATER, memory)


MENDER: Mender = PondMender()
